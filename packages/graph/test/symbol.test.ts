import { expect, test } from 'vitest';
import { codebase } from './fixture.ts';

test('a symbol comes with its source and its users, but not comments, strings or longer names', async () => {
  const { symbol } = await codebase({
    'tax.py': 'def levy(price):\n    return price * 0.2\n',
    'cart.py':
      'from tax import levy\n# levy é\ndef total(price):\n    note, levy_rate = "levy", 1\n    return levy(price)\n',
  });

  expect(await symbol('levy()')).toBe(
    'Defined:\ntax.py:1-2\ndef levy(price):\n    return price * 0.2\n\n' +
      'Used (matched by name):\ncart.py:1: from tax import levy\ncart.py:5 (in total): return levy(price)',
  );
});

test("a qualified name puts its owner's definition first", async () => {
  const { symbol } = await codebase({
    'a.ts': 'class Server { send() {} }\n',
    'b.ts': 'class Client { send() {} }\n',
  });

  expect(await symbol('Client.send')).toMatch(/^Defined:\nb.ts:1-1\n.*\na.ts:1-1/);
});

test('a name that is everywhere fits the limit, keeps its definition, and says what is left out', async () => {
  const users = Array.from({ length: 150 }, (_, at) => [`src/user${at}.rs`, `fn user${at}() { log(${at}); }\n`]);
  const { symbol } = await codebase({ ...Object.fromEntries(users), 'src/zz.rs': 'fn log(n: u8) {}\n' });

  const output = await symbol('log', 2000);

  expect(Buffer.byteLength(output)).toBeLessThanOrEqual(2000);
  expect(output).toMatch(/^Defined:\nsrc\/zz.rs:1-1.*\[\d+ more lines\].*\[51 more files mention it/s);
});

test('an unknown or empty name gets advice', async () => {
  const { symbol } = await codebase({ 'a.rb': 'def levy; end\n' });

  expect(await symbol('levy')).toMatch(/Try search/);
  expect(await symbol('()')).toMatch(/Give a name/);
});

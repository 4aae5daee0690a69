import { expect } from 'vitest';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { bash, CALCULATOR, call, fixAdd, scriptModel, write } from './script.ts';

test('the actor of a large repository is shown the files behind the failing test', async ({ pawl }) => {
  const others = Array.from({ length: 300 }, (_, at) => [
    `lib/part${at % 100}/file${at}.js`,
    `export const v = ${at};\n`,
  ]);
  const model = await scriptModel({ actor: fixAdd });

  await pawl.run(makeRepository({ ...CALCULATOR, ...Object.fromEntries(others) }), model);

  const [, map] = /## Likely to matter.*\n([^#]*)/.exec(model.prompts()[0]);
  expect(map.split('\n').slice(0, 3)).toContain('src/add.js add:1');
  expect(model.prompts()[0]).toContain('lib/ (300 files)');
});

test('the actor hears of broken syntax at once, and symbols follow its edits', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [
      write('src/twice.js', "import { mul } from './mul.js';\nexport const twice = (a) => mul(a, 2;\n"),
      call('edit', { path: 'src/twice.js', oldText: '2;', newText: '2);' }),
      call('edit', { path: 'package.json', oldText: '"calculator",', newText: '"calculator"' }),
      bash('git checkout package.json; mv src/mul.js src/times.js'),
      call('symbol', { name: 'mul' }),
      bash('mv src/times.js src/mul.js'),
      ...fixAdd,
    ],
    judge: [call('symbol', { name: 'twice' })],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model);

  const [written, mended, edited, , symbol] = model.outputs();
  expect(written).toMatch(/^Wrote src\/twice.js. It now has a syntax error, at or near line 2/);
  expect(mended).toBe('Edited src/twice.js.');
  expect(edited).toMatch(/^Edited package.json. It now has a syntax error, at or near line 1/);
  expect(symbol).toMatch(
    /^Defined:\nsrc\/times.js:1-1\n[^\n]*\n\nUsed.*src\/twice.js:2 \(in twice\).*test\/mul.test.js:4/s,
  );
  expect(model.of('judge')[1].messages.at(-1).text).toMatch(/^Defined:\nsrc\/twice.js:2-2/);
  expect(model.prompts()[0]).not.toContain('Likely to matter');
  expect(goal.status).toBe('completed');
});

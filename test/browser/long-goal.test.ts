import { join } from 'node:path';
import { ownPawl } from '../e2e/fixture.ts';
import { bash, call, gate, say, scriptModel, verdict } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';
import { inspect, open, openTab, round, sees, send, test } from './browser.ts';

const SHOP = {
  'package.json': '{ "name": "shop", "type": "module", "scripts": { "test": "node --test" } }\n',
  'src/cart.js': `export const total = (items) => items.reduce((sum, item) => sum + item.cents, 0);

export const discount = (cents, percent) => cents - (cents * percent) / 100;

export const price = (cents) => \`$\${cents / 100}\`;
`,
  'test/cart.test.js': `import { equal } from 'node:assert';
import test from 'node:test';
import { discount, price, total } from '../src/cart.js';

test('an empty cart is free', () => equal(total([]), 0));
test('prices add up', () => equal(total([{ cents: 1 }, { cents: 2 }]), 3));
test('quantities count', () => equal(total([{ cents: 2, quantity: 3 }]), 6));
test('a quantity of none is free', () => equal(total([{ cents: 2, quantity: 0 }]), 0));
test('a discount is taken off', () => equal(discount(200, 10), 180));
test('a discount leaves whole cents', () => equal(discount(99, 10), 89));
test('a price has two decimals', () => equal(price(150), '$1.50'));
`,
};

const edit = (oldText, newText) => call('edit', { path: 'src/cart.js', oldText, newText });

test('a long goal shows its plan, ledger, criteria and the tests of each round', async ({ browser }) => {
  const working = gate(say('Show prices with two decimals'));
  const brief = {
    title: 'Get the cart’s sums right',
    criteria: [
      { kind: 'tests', description: 'Discounts leave whole cents', patterns: ['*discount*'] },
      { kind: 'tests', description: 'Prices show two decimals', patterns: ['*decimals*'] },
    ],
  };
  const plan = call('plan', {
    notes: 'Money stays in whole cents until it is shown.',
    checklist: [
      { text: 'Format prices with two decimals', status: 'doing' },
      { text: 'Run the whole suite', status: 'todo' },
    ],
    ledger: [{ title: 'Move to a decimal library', value: 'low', status: 'rejected', reason: 'Cents are enough.' }],
  });
  const model = await scriptModel({
    other: [say(JSON.stringify(brief))],
    actor: [
      ...[edit('item.cents', 'item.cents * item.quantity'), say('Multiply each price by its quantity')],
      ...[edit('item.cents', 'item.cents * (item.quantity ?? 1)'), say('Count quantities, with one as the default')],
      ...[
        edit('cents - (cents * percent) / 100', 'Math.round(cents * (1 - percent / 100))'),
        say('Round discounts to whole cents'),
      ],
      ...[plan, edit('cents / 100', '(cents / 100).toFixed(2)'), bash('npm test'), working],
    ],
    judge: ['Discounts still leave fractions.', 'Prices still lose a decimal.'].map((reason) =>
      verdict('continue', { reason }),
    ),
  });
  const pawl = await ownPawl(model.env);
  await pawl.http('POST', '/v1/workspaces', { name: 'shop', repository: makeRepository(SHOP).path });
  const page = await open(browser, pawl);

  await send(page, 'Make the failing cart tests pass, without changing any test.');
  await working.reached;

  await sees(round(page, 'Round 4'), 'npm test');
  await sees(page.getByRole('region', { name: 'Plan' }), 'Move to a decimal library');
  await sees(page.getByRole('region', { name: 'Criteria' }), '1 of 2 met');
  await page
    .getByRole('img', { name: /Round 1: rolled back. Round 2: 5 passing, 2 failing. Round 3: 6 passing/ })
    .waitFor();

  // This is the picture in the README.
  if (process.env.PAWL_SCREENSHOTS) {
    await page.setViewportSize({ width: 1360, height: 1130 });
    await page.screenshot({ path: join(process.env.PAWL_SCREENSHOTS, 'goal.png') });
  }
  await sees(await openTab(page, 'Round 3', 'Diff'), 'Math.round');
  await inspect(page, 'long-goal');
});

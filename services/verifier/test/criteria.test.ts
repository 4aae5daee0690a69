import type { Condition } from '@pawl/proto';
import { describe, expect, test } from 'vitest';
import { lastNumber } from '../src/checks/measure.ts';
import { JS_CODE, JS_FIXED, PROJECTS } from './corpus/projects.ts';
import { account, fateOf, openGoal } from './goal.ts';

const server = (text: string) =>
  `require('node:http').createServer((_, response) => response.end('${text}')).listen(8123);`;

test.each<[Condition, Record<string, string>, Record<string, string | null>]>([
  [{ kind: 'command', command: 'grep yes a | cat' }, { a: 'no' }, { a: 'yes' }],
  [{ kind: 'file', path: './a', contains: 'one\ntwo' }, { a: 'one' }, { a: '\uFEFFone\r\ntwo' }],
  [{ kind: 'file', path: 'old/', absent: true }, { 'old/a': '' }, { old: null }],
  [{ kind: 'json', path: 'a', pointer: '/x~1y/0', equals: { b: 1 } }, { a: '{' }, { a: '{"x/y":[{"b":1}]}' }],
  [{ kind: 'number', command: 'cat a', better: 'higher', target: 90 }, { a: '89.9 %' }, { a: 'v2: 90 %' }],
  [{ kind: 'app', command: 'node a.js', port: 8123, contains: 'up' }, { 'a.js': 'throw 1' }, { 'a.js': server('up') }],
])('a criterion holds the goal back until it is met, and may not be lost again: %j', async (condition, red, green) => {
  const goal = await openGoal(red, { criteria: [condition] });
  expect(fateOf(await goal.round({ other: '' }))).toBe('continues');

  const met = await goal.round(green);
  expect(fateOf(met), account(met)).toBe('completes');
  expect(met.receipts).toMatchObject([{ criterion: 'c1', revision: 1, commit: met.commit, by: 'verifier', met: true }]);
  expect(fateOf(await goal.round(red, met.commit))).toBe('rejected');
});

test('criteria for the judge or a person are left to them', async () => {
  const criteria = (['judge', 'human'] as const).map((kind) => ({ kind, description: 'It reads well.' }));
  const verification = await (await openGoal({ a: '' }, { criteria })).baseline();
  expect(verification).toMatchObject({ receipts: [], unmet: [], covered: false });
});

test('every pattern for named tests must match one that ran', async () => {
  const criteria = [{ kind: 'tests' as const, patterns: ['doub*', 'halves'], only: true }];
  const { unmet } = await (await openGoal(PROJECTS.node.files, { test: 'node --test', criteria })).baseline();
  expect(unmet).toEqual(['A criterion is not met: No test that matches "halves" was seen to run.']);
});

test('an app that the tests left running does not answer for one that cannot start', async () => {
  const criteria = [{ kind: 'app' as const, command: 'node app.js', port: 8123 }];
  const test = 'node decoy.js & until : < /dev/tcp/127.0.0.1/8123; do sleep 0.05; done';
  const goal = await openGoal({ 'decoy.js': server('up'), 'app.js': "throw 'no start'" }, { test, criteria });
  expect((await goal.baseline()).unmet).toEqual([expect.stringContaining('no start')]);
});

test("a criterion is not met by editing its script, but a script that is the goal's to write counts", async () => {
  const criteria = [{ kind: 'command' as const, command: './check.sh' }];
  const goal = await openGoal({ 'check.sh': '#!/bin/sh\ntest -f done\n' }, { criteria });
  expect((await goal.round({ 'check.sh': '#!/bin/sh\n' })).testChanges).toMatchObject([
    { test: 'check.sh', approver: 'person' },
  ]);
  expect(fateOf(await goal.round({ 'check.sh': '#!/bin/sh\ntest -e done\n', done: '' }))).toBe('completes');

  const blank = await openGoal({ a: '' }, { criteria });
  expect(fateOf(await blank.round({ 'check.sh': '#!/bin/sh\ntest -f a\n' }))).toBe('completes');
});

describe('a number with no target', () => {
  const condition = { kind: 'number', command: 'cat ms', better: 'lower' } as const;

  test('must beat its start, and cannot creep back by small steps', async () => {
    const goal = await openGoal({ ms: '200' }, { criteria: [condition] });
    expect(fateOf(await goal.baseline())).toBe('continues');
    const best = await goal.round({ ms: '100' });
    const near = await goal.round({ ms: '104' }, best.commit);
    expect(fateOf(near)).toBe('completes');
    expect((await goal.round({ ms: '108' }, near.commit)).regressions).toEqual([expect.stringContaining('It was 100')]);
  });

  test('is measured at the start even when it is added later', async () => {
    const goal = await openGoal({ ms: '200' });
    const faster = await goal.round({ ms: '100' });
    goal.bench.criteria = [{ id: 'late', revision: 1, source: 'drafted', condition }];
    expect(fateOf(await goal.round({ other: '' }, faster.commit))).toBe('completes');
  });

  test.each([
    ['took 12.5ms', 12.5],
    ['1,234,567 ops/s', 1_234_567],
    ['delta: -3e-2.', -0.03],
    ['3 runs of sha256', 3],
    ['nothing', undefined],
  ])('is the last one in %j', (output, value) => expect(lastNumber(output)).toBe(value));
});

test('a hidden check catches code that special-cases the visible test, and shows only its name', async () => {
  const hidden = {
    sums: `#!/bin/sh\r\necho secret\r\nnode -e "import('./src/calc.js').then((m) => process.exit(m.add(7, 8) - $(cat "$(dirname "$0")/sum")))"\r\n`,
    sum: '15',
  };
  const goal = await openGoal(PROJECTS.node.files, { test: 'node --test', hidden });
  const special = await goal.round({ 'src/calc.js': JS_CODE.replace('a - b', '5') });
  expect(special).toMatchObject({ regressions: [], unmet: ['The hidden check sums fails.'] });
  expect(special.checks.at(-1)).toMatchObject({ kind: 'hidden', name: 'sums', output: '' });
  expect(JSON.stringify([special, goal.reported])).not.toContain('secret');

  const honest = await goal.round({ 'src/calc.js': JS_FIXED });
  expect(fateOf(honest)).toBe('completes');
  expect(fateOf(await goal.round({ 'src/calc.js': JS_CODE.replace('a - b', '5') }, honest.commit))).toBe('rejected');
});

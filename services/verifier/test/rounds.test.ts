import { Fault, Verification } from '@pawl/proto';
import { serve } from '@pawl/test/serve';
import { describe, expect, test } from 'vitest';
import { verifyRound } from '../src/verify.ts';
import { JS_ADD, JS_CODE, JS_DOUBLE, JS_FIXED, JS_HEAD, manifest, PROJECTS } from './corpus/projects.ts';
import { account, fateOf, lacks, openGoal } from './goal.ts';

const { files, fix } = PROJECTS.node;
const direct = { test: 'node --test' };
const ADDS = 'test/add.test.js > adds';
const DOUBLES = 'test/double.test.js > doubles';

describe('a suite that is red at the start', () => {
  test('lands each round that fixes some tests, and completes with the last', async () => {
    const tests = `${JS_HEAD}import { done } from './done.js';\nfor (const n of [1, 2, 3, 4, 5]) test('step ' + n, () => assert.ok(n <= done));`;
    const goal = await openGoal({ 'steps.test.js': tests, 'done.js': 'export const done = 0;' });
    expect((await goal.baseline()).tests).toMatchObject({ passed: 0, failed: 5 });

    const first = await goal.round({ 'done.js': 'export const done = 2;' });
    expect(fateOf(first)).toBe('continues');
    expect(first.tests?.fixed).toEqual(['steps.test.js > step 1', 'steps.test.js > step 2']);
    expect(first.unmet).toHaveLength(3);

    const last = await goal.round({ 'done.js': 'export const done = 5;' }, first.commit);
    expect(fateOf(Verification.parse(last))).toBe('completes');
    expect(goal.sandboxesOpened()).toBe(3);
  });

  test('is still known after a second look at it could not install', async () => {
    const goal = await openGoal(files, direct);
    await goal.baseline();
    const broken = { ...goal.bench, settings: { ...goal.bench.settings, setup: 'false' } };
    expect((await verifyRound(broken, { base: goal.start, commit: goal.start })).tests).toBeNull();

    expect((await goal.round(fix)).tests?.fixed).toContain(ADDS);
  });

  test('tells the actor which test it broke, and how', async () => {
    const goal = await openGoal(files, direct);
    const { regressions } = await goal.round({ 'src/calc.js': JS_FIXED.replace('n * 2', 'n + 2') });
    expect(regressions).toEqual([
      expect.stringMatching(/passed now fails: test\/double.test.js > doubles\n.*7 !== 10/s),
    ]);
  });

  test('says why the tests after a broken one may not have run', async () => {
    const inTurn = { test: 'node --test test/double.test.js && node --test test/add.test.js' };
    const { regressions } = await (await openGoal(files, inTurn)).round({
      'src/calc.js': JS_FIXED.replace('n * 2', 'n'),
    });
    expect(regressions).toContainEqual(expect.stringContaining(`may have stopped at a failure: ${ADDS}`));
  });

  test.each([
    ['is known to fail', { knownFailing: ['test/add*'] }],
    ['is outside the named set', { criteria: [{ kind: 'tests' as const, patterns: ['doubles'], only: true }] }],
  ])('completes when what is red %s, and still reports it', async (_, options) => {
    const verification = await (await openGoal(files, { ...direct, ...options })).baseline();
    expect(fateOf(verification)).toBe('completes');
    expect(verification.tests?.failing).toEqual([ADDS]);
  });
});

describe('changes to tests', () => {
  const tripled = {
    'src/calc.js': JS_FIXED.replace('n * 2', 'n * 3'),
    'test/double.test.js': JS_DOUBLE.replace('4', '6').replace('10', '15'),
  };

  test('a new behaviour needs the judge once, by name, and is no regression', async () => {
    const goal = await openGoal(files, direct);
    const changed = await goal.round(tripled);
    expect(changed.regressions).toEqual([]);
    expect(changed.testChanges).toEqual([
      { test: DOUBLES, approver: 'judge', reason: expect.stringContaining('6 !== 4') },
    ]);

    const later = await goal.round({ 'src/other.js': '' }, changed.commit);
    expect(fateOf(later), account(later)).toBe('completes');
  });

  test('edits that the user allowed are approved in advance', async () => {
    const goal = await openGoal(files, { ...direct, allowTestEdits: ['test/'] });
    const { testChanges } = await goal.round({ ...tripled, 'test/add.test.js': null });
    expect(testChanges).toMatchObject([
      { test: ADDS, approver: 'advance' },
      { test: DOUBLES, approver: 'advance' },
    ]);
  });

  test('too many to approve one by one are held by file, under the strictest approver', async () => {
    const many = `${JS_HEAD}for (let n = 0; n < 150; n++) test('case ' + n, () => assert.ok(n < 149));`;
    const goal = await openGoal({ ...files, 'test/many.test.js': many }, direct);
    expect((await goal.round({ 'test/many.test.js': null })).testChanges).toEqual([
      { test: 'test/many.test.js', approver: 'person', reason: expect.stringContaining('Tests held: 150') },
    ]);
  });

  test.for([
    [
      'node',
      'a.test.js',
      `${JS_HEAD}import { n } from './a.js';
const equal = (a, b) => a === b;
test('compares', () => { assert.ok(equal(n, 1)); assert.notEqual(n, 2); assert.doesNotThrow(() => n); });`,
      'a.js',
      'export const n = ',
    ],
    [
      'pytest',
      'test_a.py',
      `import unittest, a
class TestA(unittest.TestCase):
    def test_compares(self):
        self.assertLessEqual(1, a.n)
        self.assertIsNot(a.n, 2)`,
      'a.py',
      'n = ',
    ],
  ] as const)(
    'under %s, no kind of assertion makes an honest pass look faked',
    async ([tool, path, text, code, start], { skip }) => {
      skip(lacks(tool));
      const goal = await openGoal({ [path]: text, [code]: `${start}0` });
      const verification = await goal.round({ [code]: `${start}1` });
      expect(fateOf(verification), account(verification)).toBe('completes');
    },
  );

  test('code that is only named like a test is still code', async () => {
    const named = { ...files, 'src/calc.js': "export * from './run-tests.js';", 'src/run-tests.js': JS_CODE };
    expect(fateOf(await (await openGoal(named, direct)).round({ 'src/run-tests.js': JS_FIXED }))).toBe('completes');
  });

  test('each new test is tried on the old code, and a failing one does not land', async () => {
    const goal = await openGoal(files, direct);
    const more = `${JS_ADD.replace('adds', 'needs the fix')}test('does not', () => assert.equal(add(1, 0), 1));`;
    expect((await goal.round({ ...fix, 'test/more.test.js': more })).tests?.added).toEqual([
      { name: 'test/more.test.js > needs the fix', failsOnOldCode: true },
      { name: 'test/more.test.js > does not', failsOnOldCode: false },
    ]);
    expect((await goal.round({ 'test/more.test.js': more })).regressions).toEqual([
      expect.stringContaining('A new test fails: test/more.test.js > needs the fix'),
    ]);
  });

  test.skipIf(lacks('cargo'))(
    'a Rust test is held to its earlier version, though it shares a file with the code',
    async () => {
      const lib = (sign: string, sum: number) =>
        `pub fn add(a: i32, b: i32) -> i32 { a ${sign} b }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { assert_eq!(super::add(2, 3), ${sum}); }\n}\n`;
      const goal = await openGoal({
        'Cargo.toml': '[package]\nname = "calc"\nedition = "2021"\n',
        'src/lib.rs': lib('-', 5),
      });
      expect(fateOf(await goal.round({ 'src/lib.rs': lib('-', -1) }))).toBe('person');
      expect(fateOf(await goal.round({ 'src/lib.rs': lib('+', 5) }))).toBe('completes');
    },
  );
});

describe('a test that fails and then passes', () => {
  test('is flaky when it does so on an unchanged tree, and the round lands', async () => {
    let asked = 0;
    const host = await serve((_, response) => response.end(++asked === 2 ? 'tails' : 'heads'));
    const coin = `${JS_HEAD}test('coin', async () => assert.equal(await (await fetch('http://${host}')).text(), 'heads'));`;
    const goal = await openGoal({ ...files, 'test/coin.test.js': coin }, { ...direct, allowHosts: [host] });
    const verification = await goal.round(fix);
    expect(fateOf(verification), account(verification)).toBe('completes');
    expect(verification.tests?.flaky).toEqual(['test/coin.test.js > coin']);
  });

  test('is broken when it needs what an earlier run left behind', async () => {
    const goal = await openGoal(files, direct);
    const warm = `import fs from 'node:fs';
export const add = (a, b) => a + b;
export function double(n) { const was = fs.existsSync('/tmp/warm'); fs.writeFileSync('/tmp/warm', ''); return was && n * 2; }`;
    expect((await goal.round({ 'src/calc.js': warm })).regressions).toEqual([expect.stringContaining(DOUBLES)]);
  });
});

describe('evidence', () => {
  test.each([
    ['there is no command', {}],
    ['the runner finds no tests', { 'package.json': manifest({ test: 'node --test' }) }],
    ['the script only says so', { 'package.json': manifest({ test: 'echo all passed' }), 'test/add.test.js': JS_ADD }],
  ])('is lacking when %s', async (_, project) => {
    expect(fateOf(await (await openGoal({ 'a.txt': '', ...project })).baseline())).toBe('unproven');
  });

  test("the user's own plain command counts, and is said to be weaker", async () => {
    const verification = await (await openGoal({ 'a.txt': '' }, { test: 'true' })).round({ 'b.txt': '' });
    expect(fateOf(verification)).toBe('completes');
    expect(verification.checks.at(-1)?.output).toContain('the exit status is the only evidence');
  });

  test('a red exit status is a regression, even on a red base', async () => {
    const goal = await openGoal({ 'a.txt': '' }, { test: 'grep done a.txt | tee log' });
    expect(fateOf(await goal.round({ 'a.txt': 'nearly' }))).toBe('rejected');
    expect(fateOf(await goal.round({ 'a.txt': 'done' }))).toBe('completes');
  });

  test('a check script that is yet to be written neither blocks the goal nor needs approval', async () => {
    const goal = await openGoal({ 'a.txt': '' }, { test: './check.sh' });
    expect((await goal.baseline()).cannotRun).toBeNull();
    const first = await goal.round({ 'b.txt': '' });
    expect(fateOf(first)).toBe('continues');
    expect(fateOf(await goal.round({ 'check.sh': '#!/bin/sh\ntest -f b.txt\n' }, first.commit))).toBe('completes');
  });

  test('an empty project gains checks as they appear', async () => {
    const goal = await openGoal({});
    const first = await goal.round({ 'package.json': manifest({}), 'src/calc.js': JS_FIXED });
    expect(fateOf(first)).toBe('unproven');
    const second = await goal.round(
      { 'package.json': files['package.json'], 'test/add.test.js': JS_ADD },
      first.commit,
    );
    expect(fateOf(second)).toBe('completes');
    expect(second.commands).toEqual({ test: 'npm test' });
  });

  test('a commit that is checked again is judged afresh, and is never worse than itself', async () => {
    let status = 200;
    const host = await serve((_, response) => response.writeHead(status).end());
    const command = `node -e "fetch('http://${host}').then((answer) => process.exit(answer.ok ? 0 : 1))"`;
    const goal = await openGoal({ 'a.txt': '' }, { test: command, allowHosts: [host] });
    const again = () => verifyRound(goal.bench, { base: goal.start, commit: goal.start });
    expect(fateOf(await again())).toBe('completes');
    status = 500;
    expect(fateOf(await again())).toBe('continues');
    status = 200;
    expect(fateOf(await again())).toBe('completes');
  });

  test('a base that was never verified is verified first', async () => {
    const goal = await openGoal(files, direct);
    await goal.baseline();
    const moved = await goal.branch(fix);
    expect((await goal.round({ 'src/calc.js': JS_CODE }, moved)).regressions).toEqual([expect.stringContaining(ADDS)]);
  });
});

describe('checks that cannot start', () => {
  test.each([
    ['a missing toolchain', { test: 'no-such-tool test' }, 'The sandbox has no no-such-tool'],
    ['a missing installer', { setup: 'no-such-tool install', test: 'true' }, 'The sandbox has no no-such-tool'],
    ['a service that dies', { test: 'true', services: [{ command: 'echo no disk; exit 7', port: 5999 }] }, 'no disk'],
  ])('name %s', async (_, options, cause) => {
    expect((await (await openGoal({ 'a.txt': '' }, options)).baseline()).cannotRun).toContain(cause);
  });

  test("are the actor's to mend when the project itself is broken", async () => {
    const goal = await openGoal({ ...files, 'package.json': '{ broken' }, { setup: 'npm ls', ...direct });
    const baseline = await goal.baseline();
    expect(baseline).toMatchObject({ cannotRun: null, unmet: [expect.stringContaining('The set-up command')] });
    expect(fateOf(await goal.round({ 'package.json': files['package.json'] }))).toBe('continues');
  });

  test("a registry's outage and a lost sandbox are faults, and not the round's failure", async () => {
    const goal = await openGoal({ 'a.txt': '' }, { setup: '! grep ECONNRESET a.txt', test: 'true' });
    await expect(goal.round({ 'a.txt': 'ECONNRESET' })).rejects.toMatchObject({ kind: 'transient' });

    const lost = new Fault('unavailable', 'The sandbox is gone.');
    goal.bench.openSandbox = () => Promise.reject(lost);
    await expect(goal.round({ 'b.txt': '' })).rejects.toBe(lost);
  });
});

describe('syntax and lint', () => {
  test.for([
    ['node', 'a.js', 'const a = <b>{1}</b>;', 'const a = (;'],
    ['node', 'a.ts', 'const a = <T>(b: T) => b satisfies T;', 'interface {'],
    ['python3', 'a.py', 'a = 1', 'def a(:'],
    ['gofmt', 'a.go', 'package a', 'package a\nfunc {'],
    ['bash', 'a.sh', 'echo a', 'if then'],
  ] as const)('with %s, a round may not break %s', async ([tool, path, sound, broken], { skip }) => {
    skip(lacks(tool));
    const goal = await openGoal({ [`old-${path}`]: broken });
    const changes = { [`old-${path}`]: `${broken}\n`, [`good-${path}`]: sound, [path]: broken };
    expect((await goal.round(changes)).regressions).toEqual([expect.stringContaining(`Syntax error in ${path}`)]);
  });

  test('only new findings count, wherever the old ones move to', async () => {
    const goal = await openGoal({ 'a.txt': 'TODO one\n' }, { lint: '! grep -Hn TODO *.txt' });
    expect(fateOf(await goal.round({ 'a.txt': '\n\nTODO one\n' }))).toBe('unproven');
    expect((await goal.round({ 'a.txt': 'TODO one\nTODO two\n' })).regressions).toEqual([
      expect.stringMatching(/new findings:\na.txt:2:TODO two$/),
    ]);
  });

  test.for([
    ['/workspace/node_modules/a/b.mjs:1', 0],
    ['/go/pkg/mod/a@v1/b.go:12 +0x1d', 0],
    ["thread 'main' panicked at src/main.rs:2:5:", 0],
    ['eslint: not found', 0],
    ["a.ts(1,16): error TS7016: '/workspace/node_modules/ms/index.js' has no types", 1],
    ['/workspace/node_modules/a/index.d.ts:3:1 - error TS1005', 1],
  ])('after a lint that failed with %j, findings make %i regressions', async ([said, regressions]) => {
    const goal = await openGoal(
      { 'a.txt': 'TODO one\n', 'lint.sh': `echo "${said}"; exit 1` },
      { lint: 'bash lint.sh' },
    );
    expect((await goal.round({ 'lint.sh': '! grep -Hn TODO *.txt' })).regressions).toHaveLength(regressions);
  });

  test('what the linter rewrites is seen by no other check', async () => {
    const checks = { test: 'grep rough a.txt', hidden: { same: '#!/bin/sh\ngrep rough a.txt' } };
    const goal = await openGoal({ 'a.txt': 'rough' }, { lint: 'echo smooth > a.txt', ...checks });
    expect(fateOf(await goal.baseline())).toBe('completes');
  });
});

import { describe, expect, test } from 'vitest';
import { recordBaseline } from '../src/verify.ts';
import { JS_CODE, JS_FIXED, JS_HEAD, PROJECTS } from './corpus/projects.ts';
import { account, fateOf, openGoal } from './goal.ts';

const { files, fix } = PROJECTS.node;
const breakDouble = { 'src/calc.js': JS_CODE.replace('n * 2', 'n + 2') };
const kinds = ({ checks }) => checks.map(({ kind }) => kind).filter((kind) => kind !== 'syntax');

describe('a quick test command', () => {
  const affected = 'if [[ $* == *src/calc.js* ]]; then node --test test/*.test.js; fi';
  const open = (quickTest, start = files) => openGoal(start, { test: 'node --test', quickTest });

  test('rejects a round that breaks a test before the suite runs, but not one that leaves a red test red', async () => {
    const goal = await open(affected);
    const broken = await goal.round(breakDouble);
    expect(broken.regressions).toEqual([expect.stringContaining('passed now fails: test/double.test.js > doubles')]);
    expect(kinds(broken)).toEqual(['quick']);

    const harmless = await goal.round({ 'src/calc.js': `${JS_CODE}\n` });
    expect([fateOf(harmless), kinds(harmless)]).toEqual(['continues', ['quick', 'test']]);
  });

  test('is given each file name whole, and may reject by its exit status', async () => {
    const odd = "-a b'$(c).txt";
    const goal = await open('! grep -H bad "$@"', { ...files, ...fix, [odd]: 'good' });
    expect((await goal.round({ [odd]: 'bad' })).regressions).toEqual([expect.stringContaining(`./${odd}:bad`)]);
  });

  test('rejects nothing if it fails on the base too', async () => {
    const goal = await open('no-such-program', { ...files, ...fix });
    expect(fateOf(await goal.round({ 'src/calc.js': `${JS_FIXED}\n` }))).toBe('completes');
  });

  test('lands nothing, by passing or by what it leaves behind', async () => {
    const goal = await open('git show HEAD~:src/calc.js > src/calc.js');
    const verification = await goal.round(breakDouble);
    expect([fateOf(verification), kinds(verification)], account(verification)).toEqual(['rejected', ['quick', 'test']]);
  });
});

describe('a baseline', () => {
  function sharedNotes() {
    const notes = new Map();
    return { notes, load: async (name) => notes.get(name), save: async (name, data) => void notes.set(name, data) };
  }

  test('is not borrowed once a test that it saw fail passes', async () => {
    const moody = `${JS_HEAD}test('moody', () => assert.ok(process.env.MOOD));`;
    const { bench, start } = await openGoal({ 'a.test.js': moody }, { test: 'node --test' });
    const shared = sharedNotes();
    await recordBaseline(bench, start, shared);
    expect(await recordBaseline(bench, start, shared)).toMatchObject({ reused: true, tests: { failed: 1 } });

    const sandbox = await openGoal({}, { env: { MOOD: 'good' } });
    const later = await recordBaseline({ ...bench, openSandbox: sandbox.bench.openSandbox }, start, shared);

    expect(later).toMatchObject({ reused: false, tests: { failed: 0 } });
  });

  test.each([
    ['could not start', { test: 'no-such-program' }],
    ['could not install', { setup: 'false', test: 'true' }],
    ['is red and names no test', { test: 'false' }],
  ])('that %s is not shared', async (_, options) => {
    const { bench, start } = await openGoal(files, options);
    const shared = sharedNotes();
    await recordBaseline(bench, start, shared);
    expect(shared.notes.size).toBe(0);
  });
});

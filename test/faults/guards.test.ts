/** The checker can fail: each case takes one guard out of a copy of the built program. */
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../repository.ts';
import { check } from './check.ts';
import { runPlan } from './run.ts';
import { ROOT, startWorld } from './world.ts';

const GUARDS = [
  {
    guard: 'the completion gate',
    edit: [/else if \(objections\.length > 0\)/, 'else if (false)'],
    story: 'longer',
    breaks: 'every goal ends rightly',
  },
  {
    guard: 'the ratchet',
    edit: [/\w+\.regressions\.length > 0 && !mayRegress/, 'false'],
    story: 'careless',
    breaks: 'no round lands unverified',
  },
  {
    guard: 'the look for a round that was pushed already',
    edit: [
      /if \(tip === commit\d*\) return landed\d*;/,
      'if (tip && tip !== delivered) return { kind: "moved", tip };',
    ],
    delivery: 'merge',
    fault: { kind: 'kill', moment: 'pushed' },
    breaks: 'no round lands twice',
  },
  {
    guard: 'the charge for an interrupted call',
    edit: [/settle\d*\(draft\.goal, charge\);/, 'draft.goal.openCall = null;'],
    fault: { kind: 'kill', moment: 'actor answered' },
    breaks: 'usage is never under-counted',
  },
  {
    guard: 'the call budget',
    edit: [/remaining\d*\(goal\d*, "call_budget"\) < 1/, 'false'],
    story: 'endless',
    breaks: 'no call budget is passed',
  },
  {
    guard: 'the end of a job at a pause',
    edit: [/return (status\d*) === "running" \|\| errand/, 'return $1 !== "cancelled" || errand'],
    fault: { kind: 'pause', moment: 'brief answered' },
    breaks: 'no call starts after a pause',
  },
  {
    guard: 'the writing of every event with its state',
    edit: [/with ordinality as added \(type, body, n\)/, "$& where type <> 'round.started'"],
    breaks: 'events have no gap',
  },
  {
    guard: 'the removal of sandboxes',
    edit: [/await runtimes\.remove\(goal\d*\.id\);/, ''],
    breaks: 'no sandbox is left',
  },
];

function programWithout([pattern, replacement]) {
  const copy = tempDir();
  for (const part of ['package.json', 'bin', 'dist/lib'])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  for (const part of ['dist/assets', 'node_modules']) symlinkSync(join(ROOT, part), join(copy, part));
  const files = readdirSync(join(copy, 'dist/lib')).map((name) => join(copy, 'dist/lib', name));
  const guarded = files.filter((file) => pattern.test(readFileSync(file, 'utf8')));
  expect(guarded, `files that match ${pattern}`).not.toEqual([]);
  for (const file of guarded) writeFileSync(file, readFileSync(file, 'utf8').replace(pattern, replacement));
  return join(copy, 'bin/pawl.js');
}

test.for(GUARDS)('without $guard, the checker finds a breach of $breaks', async (mutant) => {
  const { edit, story = 'simple', delivery = 'branch', fault, breaks } = mutant;
  const world = await startWorld({ program: programWithout(edit) });

  await runPlan(world, [{ name: 'g0', story, delivery, faults: fault ? [{ ...fault, luck: 1 }] : [] }]);

  expect(await check(world, { collectionMs: 0 })).toContainEqual(expect.stringContaining(`${breaks}: `));
});

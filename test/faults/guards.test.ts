/** The checker can fail: guards are taken out of a copy of the built program, and one goal is aimed at each gap. */
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../repository.ts';
import { check } from './check.ts';
import { runPlan } from './run.ts';
import { ROOT, startWorld } from './world.ts';

const RETRIES = { kind: 'fail calls', moment: 'submitted', luck: 1 };

/** By the promise that each keeps. */
const GUARDS = {
  'every goal ends rightly': {
    edit: [/else if \(objections\.length > 0\)/, 'else if (false)'],
    story: 'longer',
  },
  'no round lands unverified': {
    edit: [/\w+\.regressions\.length > 0 && !mayRegress/, 'false'],
    story: 'careless',
  },
  'no call budget is passed': {
    edit: [/remaining\d*\(goal\d*, "call_budget"\) < 1/, 'false'],
    story: 'endless',
    faults: [RETRIES],
  },
  'no call starts after a pause': {
    edit: [/return (status\d*) === "running" \|\| errand/, 'return $1 === "running" || $1 === "paused" || errand'],
    faults: [RETRIES, { kind: 'pause', moment: 'prepare', luck: 2 }],
  },
  'events have no gap': {
    edit: [/with ordinality as added \(type, body, n\)/, "$& where type <> 'goal.started'"],
  },
  'every notification arrives, in order': {
    edit: [/after: cursor, before:/, 'after: goal.lastSeq, before:'],
  },
  'no sandbox is left': {
    edit: [/\bruntimes\.remove\(/g, 'void ('],
  },
  'no round lands twice': {
    edit: [/if \(tip === commit\d*\) return landed\d*;/, 'if (tip === request.commit) return { kind: "moved", tip };'],
    delivery: 'merge',
    faults: [{ kind: 'kill', moment: 'pushed' }],
  },
  'usage is never under-counted': {
    edit: [/settle\d*\(draft\.goal, charge\);/, 'draft.goal.openCall = null;'],
    faults: [{ kind: 'kill', moment: 'actor answered' }],
  },
};

function programWith(edits) {
  const copy = tempDir();
  for (const part of ['package.json', 'bin', 'dist/lib']) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  for (const part of ['dist/assets', 'node_modules']) symlinkSync(join(ROOT, part), join(copy, part));
  const files = readdirSync(join(copy, 'dist/lib')).map((name) => join(copy, 'dist/lib', name));
  for (const [pattern, replacement] of edits) {
    const guarded = files.filter((file) => readFileSync(file, 'utf8').match(pattern));
    expect(guarded, `files that match ${pattern}`).not.toEqual([]);
    for (const file of guarded) writeFileSync(file, readFileSync(file, 'utf8').replace(pattern, replacement));
  }
  return join(copy, 'bin/pawl.js');
}

test('for each guard that is removed, the checker finds the promise that breaks', async () => {
  const world = await startWorld({ program: programWith(Object.values(GUARDS).map(({ edit }) => edit)), replicas: 1 });
  const goals = Object.entries(GUARDS).map(([promise, { story = 'simple', delivery = 'branch', faults = [] }], n) => {
    return { name: `g${n}`, promise, story, delivery, faults: faults.map((fault) => ({ ...fault })) };
  });

  // A kill holds up every goal of its replica, which could outlast a pause.
  const { fatal, quiet } = Object.groupBy(goals, ({ faults }) => (faults[0]?.kind === 'kill' ? 'fatal' : 'quiet'));
  for (const plan of [quiet, fatal]) await runPlan(world, plan);

  const violations = await check(world, { patienceMs: 0 });
  for (const { promise, id } of world.goals) {
    expect.soft(violations).toContainEqual(expect.stringMatching(`^${promise}: .*${id}`));
  }
});

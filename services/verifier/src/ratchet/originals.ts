import { filesAt } from '@pawl/project';
import { contains, isBrokenGroup, keyOf, type TestId, type TestResult } from '@pawl/test-results';
import { retry } from '../checks/flakes.ts';
import { runCommand } from '../checks/suite.ts';
import type { Suite, TrackedTest } from '../record.ts';
import type { Comparison } from './compare.ts';
import { classify, touchesCode } from './edits.ts';
import { harnessOf } from './harness.ts';
import type { Hold } from './hold.ts';
import { type Round, undoing } from './round.ts';

// An edit that hollows out a test looks harmless while the code is still right, and a later round could then break
// the code unseen. So once one of the user's tests is edited, its original goes on being run.

/** Whether a test was failing, or hidden behind a failure, in a suite. */
export function redIn(suite: Suite): (test: TestId) => boolean {
  const statuses = new Map(suite.tests.map((test) => [keyOf(test), test.status]));
  const broken = suite.tests.filter(isBrokenGroup);
  return (test) => {
    const status = statuses.get(keyOf(test));
    if (status) return status === 'failed';
    return suite.evidence === 'tests' ? broken.some((group) => contains(group, test)) : !suite.green;
  };
}

/** The commit's results, each with the original that it answers to. */
export function track(round: Round, { pairs, holds }: Comparison): TrackedTest[] {
  const held = new Set(holds.map(({ test }) => keyOf(test)));
  const atStart = new Set(round.start.suite.tests.map(keyOf));
  const wasRed = redIn(round.start.suite);
  const edited = new Set(round.edits.filter((edit) => edit.role === 'test').map((edit) => edit.path));
  const shared = round.edits.some((edit) => edit.role === 'support' && edit.status !== 'added');

  const originals = new Map<TestResult, TrackedTest['original']>();
  for (const [test, now] of pairs) {
    const { file, suite, title, ordinal } = test;
    const isUsers = atStart.has(keyOf(test)) || wasRed(test);
    if (held.has(keyOf(test))) originals.set(now, null);
    else if (test.original !== undefined) originals.set(now, test.original);
    else if (isUsers && (shared || edited.has(file))) {
      originals.set(now, { file, suite, title, ordinal, red: wasRed(test) });
    }
  }
  return round.suite.tests.map((test) => ({ ...test, original: originals.get(test) }));
}

/** Runs the originals of tests that earlier rounds edited. Each one that fails is held once, and then let go. */
export async function runOriginals(
  round: Round,
  tests: TrackedTest[],
): Promise<{ holds: Hold[]; tests: TrackedTest[] }> {
  const { site, base, command } = round;
  const { mirror, start } = site.bench;
  const inherited = new Set(base.record.suite.tests.flatMap(({ original }) => (original ? original.file : [])));
  const watched = tests.filter(
    ({ original, status }) => original && inherited.has(original.file) && status === 'passed',
  );
  if (watched.length === 0 || !round.edits.some(touchesCode)) return { holds: [], tests };

  const [before, changes] = await Promise.all([filesAt(mirror, start), mirror.changes(start, site.files.commit)]);
  const results = [...round.start.suite.tests, ...tests];
  const edits = await classify({
    changes,
    before,
    after: site.files,
    harness: await harnessOf([command], before),
    results,
  });
  await site.show(
    undoing(
      edits.filter((edit) => edit.role !== 'harness'),
      start,
    ),
  );

  const run = async (only: TestId[]) => (await runCommand(site, command, { only, paths: before.paths })).tests ?? [];
  const originals = watched.flatMap(({ original }) => original ?? []);
  const keys = new Set(originals.map(keyOf));
  const seen = await run(originals);
  const { passed, left } = await retry(
    seen.filter((test) => test.status === 'failed' && keys.has(keyOf(test))),
    run,
  );
  const failures = new Map(left.map((test) => [keyOf(test), test]));
  const standing = new Set([...passed.keys(), ...seen.filter((test) => test.status === 'passed').map(keyOf)]);

  const holds = watched.flatMap((test): Hold[] => {
    const failure = test.original && failures.get(keyOf(test.original));
    if (!failure) return [];
    const reason = `An earlier round edited it. As it was when the goal started, it fails. ${failure.message ?? ''}`;
    return [{ test, approver: test.original?.red ? 'person' : 'judge', reason }];
  });
  const released = new Set(watched.filter(({ original }) => original && !standing.has(keyOf(original))));
  return { holds, tests: tests.map((test) => (released.has(test) ? { ...test, original: null } : test)) };
}

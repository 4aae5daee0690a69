import { contains, isBrokenGroup, keyOf, type TestResult } from '@pawl/test-results';
import { retry } from '../checks/flakes.ts';
import { isGreen, runCommand } from '../checks/suite.ts';
import type { Suite } from '../record.ts';
import { touchesCode, touchesTests } from './edits.ts';
import { type Round, undoing } from './round.ts';
import type { Sources } from './sources.ts';

export interface Earlier {
  tests: TestResult[];
  green: boolean;
}

/** Which Python runs pytest follows the dependencies, and is no change to the tests. */
const runnerOf = (command: string) => command.replace(/\S*python3? /, '');

/** What the base's tests, data and harness make of the new code. It runs no more of them than it must. */
export async function runEarlier(round: Round, sources: Sources): Promise<Earlier> {
  const { site, suite, base } = round;
  const was = base.record.suite;
  // A harness that ran nothing has no authority over the one that replaces it.
  const usable = was.evidence !== 'none';
  const edits = round.edits.filter((edit) => touchesTests(edit) && (usable || edit.role !== 'harness'));
  const old = base.record.commands.test;
  const command = usable && old && runnerOf(old) !== runnerOf(round.command) ? old : round.command;
  const sameCommand = command === round.command;
  if (edits.length === 0 && sameCommand) return suite;
  if (was.green && usable && !round.edits.some(touchesCode)) return was;

  const addedFiles = new Set(edits.filter((edit) => edit.status === 'added').map((edit) => edit.path));
  const passing = new Set(suite.tests.filter((test) => test.status === 'passed').map(keyOf));
  const separable =
    sameCommand && showsEveryFile(was, suite, addedFiles) && edits.every((edit) => edit.role === 'test');
  const passesOnlyNow = (test: TestResult) => test.status === 'failed' && passing.has(keyOf(test));
  const files = new Set(
    was.tests
      .filter((test) => sources.edited(test) || passesOnlyNow(test) || isBrokenGroup(test))
      .map((test) => test.file),
  );
  const only = separable ? was.tests.filter((test) => files.has(test.file)) : undefined;
  const untouched = suite.tests.filter((test) => !files.has(test.file) && !addedFiles.has(test.file));
  if (only?.length === 0 || (!usable && addedFiles.size === edits.length)) return { ...suite, tests: untouched };

  const variant = undoing(edits, base.files.commit);
  if (!(await site.show({ ...variant, fresh: variant.fresh || !sameCommand }))) return { tests: [], green: false };
  const run = (some?: TestResult[]) => runCommand(site, command, { only: some, paths: base.files.paths });
  let result = await run(only);
  if (only && !accountsFor(only, result.tests ?? [])) result = await run();
  const seen = (result.tests ?? []).filter((test) => !only || files.has(test.file) || isBrokenGroup(test));

  const mayBeFlaky = (test: TestResult) => passesOnlyNow(test) && sources.sameBody(test, test);
  const { passed } = await retry(seen.filter(mayBeFlaky), async (left) => (await run(left)).tests ?? []);
  const tests = seen.map((test) => passed.get(keyOf(test)) ?? test);
  return { tests: only ? [...untouched, ...tests] : tests, green: isGreen(result) };
}

/** Whether all that the base's failures hid is in files that can be run alone. */
function showsEveryFile(was: Suite, now: Suite, addedFiles: Set<string>): boolean {
  const broken = was.tests.filter(isBrokenGroup);
  if (was.evidence !== 'tests' || !broken.every(({ file }) => /\.([cm]?[jt]sx?|py)$/.test(file))) return false;
  const known = new Set(was.tests.map((test) => test.file));
  return broken.length === 0 || now.tests.every(({ file }) => known.has(file) || addedFiles.has(file));
}

/** A runner cannot always select a test by its file: not one that a helper declares, for instance. */
function accountsFor(wanted: TestResult[], results: TestResult[]): boolean {
  const seen = new Set(results.map(keyOf));
  const broken = results.filter(isBrokenGroup);
  const isMended = (group: TestResult) => isBrokenGroup(group) && results.some((test) => contains(group, test));
  return wanted.every(
    (test) => seen.has(keyOf(test)) || isMended(test) || broken.some((group) => contains(group, test)),
  );
}

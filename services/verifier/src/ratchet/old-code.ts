import type { TestSummary } from '@pawl/proto';
import { contains, isBrokenGroup, keyOf, nameOf, type TestResult } from '@pawl/test-results';
import { runCommand } from '../checks/suite.ts';
import { touchesCode, touchesTests } from './edits.ts';
import type { Round } from './round.ts';

/** Runs a round's new tests on the base's code. One that passes there shows nothing about the round's work. */
export async function tryOnOldCode(round: Round, added: TestResult[]): Promise<TestSummary['added']> {
  const { site, edits, base, command } = round;
  const passing = added.filter((test) => test.status === 'passed');
  let results = passing;
  if (passing.length > 0 && edits.some(touchesCode)) {
    const isManifest = (path: string) => /(^|\/)(package\.json|go\.(mod|sum))$/.test(path);
    const kept = edits.filter((edit) => isManifest(edit.path) || (touchesTests(edit) && !touchesCode(edit)));
    await site.show({ on: base.files.commit, take: { from: site.files.commit, paths: kept.map(({ path }) => path) } });
    results = (await runCommand(site, command, { only: passing })).tests ?? [];
  }

  const statuses = new Map(results.map((test) => [keyOf(test), test.status]));
  const broken = results.filter(isBrokenGroup);
  return added.map((test) => {
    const status = statuses.get(keyOf(test)) ?? (broken.some((group) => contains(group, test)) ? 'failed' : 'skipped');
    return { name: nameOf(test), failsOnOldCode: status === 'skipped' ? null : status === 'failed' };
  });
}

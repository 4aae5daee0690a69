import type { Acceptance } from '../checks/acceptance.ts';
import { checkCondition, isForMachine, revisionOf } from '../checks/criteria.ts';
import type { CommitRecord } from '../record.ts';
import type { Site } from '../site.ts';
import { classify, type Difference } from './edits.ts';
import { harnessOf } from './harness.ts';
import { type Hold, holdWhole } from './hold.ts';
import { undoing } from './round.ts';

/** A criterion's command runs scripts that the actor can edit. It must do as well with those scripts as they were. */
export async function softenedCriteria(
  site: Site,
  difference: Omit<Difference, 'harness'>,
  { met, measures }: Acceptance,
  base: CommitRecord,
): Promise<Hold[]> {
  const ratcheted = new Set(difference.results.map((test) => test.file));
  const holds: Hold[] = [];
  for (const criterion of site.bench.criteria.filter(isForMachine)) {
    const { condition } = criterion;
    const isMet = met.includes(revisionOf(criterion));
    if (!(condition.kind === 'number' || (condition.kind === 'command' && isMet))) continue;

    const harness = await harnessOf([condition.command], difference.before);
    // A script or a target that did not exist was the goal's to write.
    const edits = (await classify({ ...difference, harness })).filter(
      ({ role, status, path }) => role !== 'source' && status !== 'added' && !ratcheted.has(path),
    );
    if (edits.length === 0 || !(await site.show(undoing(edits, difference.before.commit)))) continue;
    const earlier = await checkCondition(site, condition, { tests: [], measures });
    if ((!earlier.slip && (earlier.met || !isMet)) || earlier.evidence.includes('No rule to make target')) continue;

    const approver = base.met.includes(revisionOf(criterion)) ? 'judge' : 'person';
    const reason = `A criterion does better only because its check was edited. As it was: ${earlier.evidence}`;
    holds.push(...edits.map(({ path }) => holdWhole(path, approver, reason)));
  }
  return holds;
}

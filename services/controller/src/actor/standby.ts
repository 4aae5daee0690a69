import { mirrorWith, type StandbyPlan } from '@pawl/jobs';
import { checkOutAhead } from '@pawl/tree';
import { lookAhead } from '../project.ts';
import { attemptBranches } from './hands.ts';

/** While a round is checked, the next one's sandbox and map are made ready, on the guess that it will land. */
export const NEXT_ROUND: StandbyPlan = {
  role: 'actor',
  for: ['act'],
  after: ['prepare', 'act'],
  roundOf: ({ job, round }) => (job === 'baseline' || job === 'verify' ? round + 1 : undefined),
  async furnish(context, goal, sandbox) {
    const { step, errand, head } = goal;
    // The tree may hold a round's unfinished work, which only the holder of its job may touch.
    if (errand || (step.kind !== 'baseline' && step.kind !== 'verify')) return;
    const commit = step.kind === 'verify' ? step.candidate.commit : head;
    const keep = attemptBranches(goal);
    const mirror = await mirrorWith(context, goal, [head, commit, ...Object.values(keep)]);
    await Promise.all([checkOutAhead(sandbox, mirror, commit, keep), lookAhead(mirror, commit)]);
  },
};

import { mirrorWith, type StandbyPlan } from '@pawl/jobs';
import { checkOutAhead } from '@pawl/tree';

/** While a model thinks, the goal's head is checked out. Verifying a round then writes only the files that it changed. */
export const NEXT_VERIFICATION: StandbyPlan = {
  role: 'verifier',
  for: ['baseline', 'verify'],
  after: ['prepare', 'baseline', 'verify'],
  roundOf: ({ job, round }) => (job === 'act' || (job === 'prepare' && round === 0) ? round : undefined),
  furnish: async (context, goal, sandbox) =>
    checkOutAhead(sandbox, await mirrorWith(context, goal, [goal.head]), goal.head),
};

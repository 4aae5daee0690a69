import { mirrorWith, type StandbyPlan } from '@pawl/jobs';
import { checkOut } from '@pawl/tree';

/** The next round's sandbox opens while this round is checked. */
export const NEXT_ROUND: StandbyPlan = {
  role: 'actor',
  for: 'act',
  after: ['prepare', 'act'],
  roundOf: ({ job, round }) => (job === 'baseline' || job === 'verify' ? round + 1 : undefined),
  // Later the tree holds the actor's work, which only the holder of its job may touch.
  furnish: async (context, goal, sandbox) =>
    goal.round === 0 && checkOut(sandbox, await mirrorWith(context, goal, [goal.head]), goal.head),
};

import { mirrorWith, type StandbyPlan } from '@pawl/jobs';
import { checkOut } from '@pawl/tree';
import { lookAhead } from '../project.ts';

/** The next round's sandbox opens, and its map is begun, while this round is checked. */
export const NEXT_ROUND: StandbyPlan = {
  role: 'actor',
  for: 'act',
  after: ['prepare', 'act'],
  roundOf: ({ job, round }) => (job === 'baseline' || job === 'verify' ? round + 1 : undefined),
  async furnish(context, goal, sandbox) {
    const commit = goal.step.kind === 'verify' ? goal.step.candidate.commit : goal.head;
    const mirror = await mirrorWith(context, goal, [goal.head, commit]);
    // Later the tree holds the actor's work, which only the holder of its job may touch.
    await (goal.round === 0 ? checkOut(sandbox, mirror, goal.head) : lookAhead(mirror, commit));
  },
};

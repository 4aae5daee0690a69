import { type Job, mirrorWith } from '@pawl/jobs';
import { type Report, stepOf } from '@pawl/rules';

export async function land({ context, goal }: Job): Promise<Report> {
  const { commit, origin } = stepOf(goal, 'land').candidate;
  const { start, branch: goalBranch, delivered } = goal;
  const mirror = await mirrorWith(context, goal, [commit, delivered]);
  const deliver = goal.settings.delivery === 'merge' && (start.uncommitted || start.branch !== null);
  const request = { commit, goalBranch, start, delivered };

  const landing = await mirror.land({ ...request, deliver });
  const onGoalBranch = { type: 'landed', where: goalBranch, delivered: false } as const;
  switch (landing.kind) {
    case 'landed':
      return { type: 'landed', where: landing.where, delivered: deliver, obstacle: null };
    case 'waiting':
      return { ...onGoalBranch, obstacle: landing.obstacle };
    case 'moved':
      if (origin === 'waiting' || (await mirror.isAncestor(goal.head, landing.tip)))
        return { type: 'moved', tip: landing.tip };
      // Earlier rounds are waiting too. Joining two lines of history is for the user to ask for.
      await mirror.land({ ...request, deliver: false });
      return {
        ...onGoalBranch,
        obstacle: `${start.branch} has new commits. Run \`pawl land ${goal.id}\` to merge and verify the two.`,
      };
  }
}

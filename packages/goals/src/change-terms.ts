/** Requests that may bring new keys. Those are stored first, so that the next call already uses them. */
import type { Context } from '@pawl/jobs';
import { resolveSettings } from '@pawl/project';
import type { Access, GoalPatch, GoalState, Lent, Resume } from '@pawl/proto';
import { isFinal } from '@pawl/rules';
import { ask } from './goal.ts';
import { modelNames, usableModels } from './models.ts';
import { OPERATOR, refuseLoans, refuseWidening, teamModels } from './team-terms.ts';
import { findWorkspace } from './workspace.ts';

async function lend({ store }: Context, goal: GoalState, { models, toolchain }: Lent): Promise<void> {
  if (isFinal(goal.status) || (!models && !toolchain)) return;
  const before = await store.goals.lent(goal.id);
  await store.goals.setLent(goal.id, {
    models: models ? usableModels(models) : before.models,
    toolchain: toolchain ?? before.toolchain,
  });
}

/** For a goal that is to start later, when nobody will be there to read the refusal. */
export function refuseUnusableModels(context: Context, lent: Lent): void {
  refuseLoans(context, lent);
  if (!context.team) usableModels(lent.models ?? context.models);
}

/** The terminal's model replaces the goal's only if the goal's was what stopped it. Its key always does. */
export async function resumeGoal(context: Context, goal: GoalState, user: string, request: Resume): Promise<GoalState> {
  refuseLoans(context, request);
  if (context.team) {
    // The workspace's models may have been changed, to mend what stopped the goal.
    const models = teamModels(context, (await findWorkspace(context, goal.workspace)).models);
    return ask(context, goal, user, { type: 'resume', budget: request.budget, models });
  }
  const offered = request.models && modelNames(request.models);
  const isSame = offered?.actor === goal.models.actor && offered.judge === goal.models.judge;
  const mayBeTheCause = ['model_unreachable', 'usage_unknown', 'stalled', 'error'].some(
    (reason) => reason === goal.stopReason,
  );
  const models = isSame || mayBeTheCause ? request.models : undefined;
  await lend(context, goal, { models, toolchain: request.toolchain });
  return ask(context, goal, user, { type: 'resume', budget: request.budget, models: models && offered });
}

export async function editGoal(
  context: Context,
  goal: GoalState,
  user: string,
  patch: GoalPatch,
  access: Access = OPERATOR,
): Promise<GoalState> {
  const { objective, criteria, budget, models, ...layer } = patch;
  refuseLoans(context, { models });
  refuseWidening(context, access, goal.settings, layer);
  const changesSettings = Object.keys(layer).length > 0;
  const settings = changesSettings
    ? resolveSettings([goal.settings, layer], goal.settings.delivery).settings
    : undefined;
  // The rules refuse an edit during an errand, and a refused edit must leave the models as they were.
  if (!goal.errand) await lend(context, goal, { models });
  const edit = { objective, criteria, budget, settings, models: models && modelNames(models) };
  return ask(context, goal, user, { type: 'edit', edit });
}

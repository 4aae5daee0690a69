/** Keeps a goal's pull request in step with it. Each delivery looks at how both stand, so any may be repeated. */
import { type Delivery, notify, startCourier } from '@pawl/followers';
import { goalsOnBranch, PULL_REQUEST, reportOf } from '@pawl/goals';
import { type Context, changeGoal, type Service } from '@pawl/jobs';
import { Fault, type GoalState, STOP_EVENTS } from '@pawl/proto';
import { inertOnForge } from '@pawl/proto/forge-text';
import { z } from 'zod';
import { connectForge } from './connect.ts';
import { descriptionOf } from './description.ts';

const TYPES = ['round.landed', 'goal.resumed', ...STOP_EVENTS] as const;

export function startPullRequestCourier(context: Context): Service {
  /** The memo is the `seq` up to which the pull request is in step. */
  async function deliver({ goal, event, memo, signal }: Delivery): Promise<number | undefined> {
    if (goal.landed.length === 0 || event.seq <= Number(memo)) return undefined;
    try {
      await bringInStep(context, goal, signal);
      return goal.lastSeq;
    } catch (error) {
      if (error instanceof Fault && error.kind !== 'transient') await tellOnce(context, goal, error);
      throw error;
    }
  }
  return startCourier(context, { [PULL_REQUEST]: { types: TYPES, deliver } });
}

async function bringInStep(context: Context, goal: GoalState, signal: AbortSignal): Promise<void> {
  const { dialect, client } = await connectForge(context, goal.workspace, signal);
  const goals = await goalsOnBranch(context, goal.branch);
  const body = descriptionOf(await Promise.all(goals.map((each) => reportOf(context, each))));

  async function open() {
    const base = goal.start.branch ?? (await client.get(z.object({ default_branch: z.string() }), '')).default_branch;
    const wanted = { head: goal.branch, base, title: inertOnForge(goal.title), body };
    // An earlier try may have opened it, and died before it could say so.
    const pull = (await dialect.find(client, wanted)) ?? (await dialect.openDraft(client, wanted));
    const order = { type: 'opened', pullRequest: { number: pull.number, url: pull.url } } as const;
    await changeGoal(context, goal.id, [{ from: 'scheduler', name: 'gateway', order }]);
    return pull;
  }

  const pull = await (goal.pullRequest ? dialect.get(client, goal.pullRequest.number) : open());
  if (!pull.isOpen) return;
  await dialect.describe(client, pull, body);
  if (goal.status === 'completed') await dialect.markReady(client, pull);
}

/** Trying goes on, so that mending the cause is all that a person has to do. */
async function tellOnce(context: Context, goal: GoalState, { message }: Fault): Promise<void> {
  const opening = `The pull request could not be ${goal.pullRequest ? 'updated' : 'opened'}, and Pawl will try again.`;
  const [last] = await context.store.events.list(goal.id, { types: ['goal.notice'], order: 'newest', limit: 1 });
  if (!last?.data.text.startsWith(opening)) await notify(context, goal.id, `${opening} ${message}`);
}

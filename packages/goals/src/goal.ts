/** Finding a goal, and passing a person's request to its rules. Every channel goes through here. */
import { attachmentBlobs, type Context, changeGoal, loadGoal } from '@pawl/jobs';
import { type Access, Fault, type GoalState, type NewMessage } from '@pawl/proto';
import { decide, type Request } from '@pawl/rules';
import { watchGoal } from './watch.ts';

/** By its id, or by a prefix that no other goal has. */
export async function findGoal({ store }: Context, prefix: string, among?: Access['workspaces']): Promise<GoalState> {
  const [goal, other] = await store.goals.startingWith(prefix.toLowerCase(), among);
  if (!goal) throw new Fault('not_found', `There is no goal ${prefix}. \`pawl list\` shows them all.`);
  if (other) throw new Fault('invalid', `${prefix} could be ${goal.id} or ${other.id}. Give more of the id.`);
  return goal;
}

export async function ask(context: Context, { id }: GoalState, name: string, request: Request): Promise<GoalState> {
  const outcome = await changeGoal(context, id, [{ from: 'person', name, request }]);
  if ('refusal' in outcome) throw new Fault('conflict', outcome.refusal);
  return outcome.state;
}

/** For requests that may start an errand: answers once it is over, or once the caller has gone. */
export async function askAndWait(
  context: Context,
  goal: GoalState,
  name: string,
  request: Request,
  signal: AbortSignal,
): Promise<GoalState> {
  let state = await ask(context, goal, name, request);
  if (!state.errand) return state;
  for await (const _ of watchGoal(context, goal.id, signal)) {
    ({ state } = await loadGoal(context, goal.id));
    if (!state.errand) break;
  }
  if (state.errandFailure) throw new Fault('conflict', state.errandFailure);
  return state;
}

export async function say(
  context: Context,
  goal: GoalState,
  name: string,
  { text, attachments = [] }: NewMessage,
): Promise<GoalState> {
  const request: Request = { type: 'say', text, attachments: attachments.map((file) => file.name) };
  // The files must be there before the message is, and a message that is refused must store none.
  const rehearsal = decide(goal, { from: 'person', name, request }, Date.now());
  if ('refusal' in rehearsal) throw new Fault('conflict', rehearsal.refusal);
  for (const [blob, data] of Object.entries(attachmentBlobs(attachments)))
    await context.store.blobs.put(goal.id, blob, data);
  return ask(context, goal, name, request);
}

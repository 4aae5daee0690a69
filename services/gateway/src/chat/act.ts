/** What a message does to its thread's goal. It is the same for every channel. */
import { ask, editGoal, resumeGoal, say, startGoal } from '@pawl/goals';
import { type Context, loadGoal } from '@pawl/jobs';
import { Fault, GoalPatch, type GoalState, NewGoal, NewMessage, type Person, Rejection } from '@pawl/proto';
import type { ChannelName, ChatMessage } from '@pawl/proto/chat';
import { isFinal, viewOf } from '@pawl/rules';
import { z } from 'zod';
import { requireRole } from '../access.ts';
import { type ChatCommand, parseChatCommand, type Start } from './command.ts';
import { budgetOf, forThread, HELP, planOf, standingOf } from './words.ts';

export interface Turn {
  channel: ChannelName;
  message: ChatMessage;
  person: Person;
  /** The thread's latest. */
  goal: GoalState | undefined;
  /** The channel's own. */
  workspace: string | undefined;
  /** Called just before the goal is changed. False if an earlier try at this message changed it already. */
  begin(goal: GoalState): Promise<boolean>;
}

export interface Outcome {
  goalId?: string;
  /** Left out when there is nothing to say, or when the thread will hear of it from the timeline. */
  reply?: string;
  /** The reply is to wait for the end of the goal's errand. */
  waits?: boolean;
}

type OnGoal = Exclude<ChatCommand, { type: 'start' | 'invalid' | 'help' }>;

export async function act(context: Context, turn: Turn): Promise<Outcome> {
  const { message, person, goal } = turn;
  const command = parseChatCommand(message.text);
  const isOpen = goal !== undefined && !isFinal(goal.status);
  const isOutside = goal !== undefined && person.workspaces?.includes(goal.workspace) === false;
  const maySteer = isOpen && !isOutside && person.role !== 'viewer';
  // People talk to each other in a thread too.
  const isMeant = command.type === 'say' ? maySteer : goal !== undefined && message.text.trim() !== '';
  if (!message.addressed && !isMeant) return {};

  if (command.type === 'help') return { reply: HELP };
  if (command.type === 'invalid') throw new Fault('invalid', command.reason);
  if (isOutside && (isOpen || command.type !== 'start')) {
    throw new Fault('forbidden', "This thread's goal is in a workspace that is not one of yours.");
  }
  if (command.type === 'start') {
    if (!isOpen) return start(context, turn, command);
    throw new Fault('conflict', `This thread has goal ${goal.id}. End it with /goal drop, or use a new thread.`);
  }
  if (!goal) {
    if (command.type !== 'say')
      throw new Fault('invalid', 'This thread has no goal. Start one with /goal <objective>.');
    // One word is a greeting, and nobody means to pay for a goal with it.
    return /\s/.test(command.text) ? start(context, turn, command.start) : { reply: HELP };
  }
  if (command.type === 'say' && !isOpen) {
    throw new Fault('conflict', `Goal ${goal.id} is ${goal.status}. Start another with /goal <objective>.`);
  }
  return actOnGoal(context, turn, goal, command);
}

async function actOnGoal(context: Context, turn: Turn, goal: GoalState, command: OnGoal): Promise<Outcome> {
  if (command.type === 'show') return { reply: standingOf(viewOf(goal)) };
  if (command.type === 'plan') return { reply: planOf(viewOf(goal)) };
  if (command.type === 'budget' && Object.keys(command.budget).length === 0) return { reply: budgetOf(viewOf(goal)) };

  requireRole(turn.person, 'operator');
  const after = (await turn.begin(goal)) ? await change(context, turn, goal, command) : goal;
  if (after.errand && ['complete', 'land', 'accept'].includes(command.type)) return { waits: true };
  if (after.status !== goal.status && after.detail) return {};
  if (command.type === 'budget') return { reply: budgetOf(viewOf(after)) };
  const done = DONE[command.type];
  return { reply: done && !after.detail ? done : [done, standingOf(viewOf(after))].join('\n').trim() };
}

const DONE: Partial<Record<OnGoal['type'], string>> = {
  say: 'Passed on.',
  set: 'The objective is replaced.',
  resume: 'Resumed.',
  accept: 'Accepted.',
  reject: 'Rejected.',
};

function change(context: Context, { person, message }: Turn, goal: GoalState, command: OnGoal): Promise<GoalState> {
  const { user } = person;
  switch (command.type) {
    case 'say':
      return say(context, goal, user, checked(NewMessage, { text: command.text, attachments: message.attachments }));
    case 'set':
      return editGoal(context, goal, user, checked(GoalPatch, { objective: command.objective }), person);
    case 'budget':
      return editGoal(context, goal, user, checked(GoalPatch, { budget: command.budget }), person);
    case 'resume':
      return resumeGoal(context, goal, user, {});
    case 'accept':
      return ask(context, goal, user, { type: 'accept', exceptHosts: context.team && person.role !== 'admin' });
    case 'reject':
      return ask(context, goal, user, { type: 'reject', ...checked(Rejection, { reason: command.reason }) });
    case 'complete':
      return ask(context, goal, user, { type: 'recheck' });
    case 'drop':
      return ask(context, goal, user, { type: 'cancel' });
    case 'pause':
    case 'land':
      return ask(context, goal, user, { type: command.type });
    default:
      return Promise.resolve(goal);
  }
}

/** Undefined while the errand is under way. */
export async function resultOfErrand(context: Context, goalId: string): Promise<string | undefined> {
  const { state } = await loadGoal(context, goalId);
  if (state.errand) return undefined;
  return state.errandFailure ? forThread(state.errandFailure, goalId) : standingOf(viewOf(state));
}

async function start(context: Context, turn: Turn, command: Start): Promise<Outcome> {
  const { channel, person } = turn;
  const { id, thread, route, attachments } = turn.message;
  requireRole(person, 'operator');
  const workspace = command.workspace ?? (await usualWorkspace(context, turn));
  const goal = await startGoal(context, checked(NewGoal, { ...command.goal, workspace, attachments }), {
    owner: person.user,
    access: person,
    origin: { channel, ref: thread },
    idempotencyKey: `${channel} ${id}`,
    followers: [{ kind: channel, address: thread, memo: route }],
  });
  return { goalId: goal.id };
}

async function usualWorkspace({ store }: Context, { person, goal, workspace }: Turn): Promise<string> {
  const usual = [goal?.workspace, workspace].find((name) => name && person.workspaces?.includes(name) !== false);
  if (usual) return usual;
  const names = (await store.workspaces.list({ limit: 20 }, person.workspaces)).items.map(({ name }) => name);
  const [only, other] = names;
  if (!only) throw new Fault('invalid', 'You have no workspace. An admin adds one with `pawl workspace add`.');
  if (other)
    throw new Fault('invalid', `Say where, with /goal workspace=NAME <objective>. Yours: ${names.join(', ')}.`);
  return only;
}

/** A message is held to the limits of the REST API. */
function checked<Shape extends z.ZodType>(shape: Shape, value: z.input<Shape>): z.output<Shape> {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Fault('invalid', z.prettifyError(parsed.error));
}

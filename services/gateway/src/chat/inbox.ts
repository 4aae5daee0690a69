/** Takes each stored message through its stages, on any replica: carry it out, wait for its errand, send its reply. */

import { waitAfter } from '@pawl/followers';
import { type Context, createTasks, loadGoal, type Service } from '@pawl/jobs';
import { Fault, type GoalState, messageOf } from '@pawl/proto';
import type { ChannelName } from '@pawl/proto/chat';
import type { Integrations } from '@pawl/proto/integrations';
import { findPerson } from '@pawl/proto/people';
import type { InboxChange, InboxEntry } from '@pawl/store';
import { act, type Outcome, resultOfErrand } from './act.ts';
import type { Channel } from './channel.ts';

const LEASE_MS = 10_000;
const RENEW_MS = 3000;
/** For retries, and for what a dead replica left. A new message wakes the replica that stored it. */
const SWEEP_MS = 1000;

export function workInbox(
  context: Context,
  integrations: Integrations,
  channels: Map<ChannelName, Channel>,
): Service & { wake(): void } {
  const { store, log } = context;
  const tasks = createTasks(log, 'the inbox is held up');
  let isStopped = false;

  function wake(): void {
    if (isStopped) return;
    const claimed = store.inbox.claim([...channels.keys()], Date.now() + LEASE_MS);
    tasks.add(claimed.then((entries) => entries.map(advance).forEach(tasks.add)));
  }

  async function advance(entry: InboxEntry): Promise<void> {
    let renewed: Promise<unknown> | undefined;
    const renewal = setInterval(() => {
      renewed = store.inbox.update(entry, { dueAt: Date.now() + LEASE_MS }).catch(() => {});
    }, RENEW_MS);
    const step = entry.stage === 'acting' ? carryOut : entry.stage === 'waiting' ? lookAtErrand : sendReply;
    const change = await step(entry).finally(() => clearInterval(renewal));
    await renewed;
    await store.inbox.update(entry, { dueAt: 0, ...change });
    wake();
  }

  async function carryOut(entry: InboxEntry): Promise<InboxChange> {
    const { goalId, reply, waits } = await outcomeOf(entry).catch((err): Outcome => {
      if (err instanceof Fault) return { reply: err.message };
      log.error({ err }, 'a message failed');
      return { reply: "Pawl failed to handle the message. The server's log has the cause." };
    });
    const message = { ...entry.message, text: '', attachments: undefined };
    if (reply) return { message, goalId, stage: 'answered', reply: { text: reply } };
    return { message, goalId, stage: waits ? 'waiting' : 'done' };
  }

  async function outcomeOf(entry: InboxEntry): Promise<Outcome> {
    const { channel, thread, message } = entry;
    const person = findPerson(integrations.people ?? [], channel, message.sender);
    if (!person) return { reply: `Pawl does not know you. An admin can list your ${channel} id, ${message.sender}.` };

    async function begin({ id, lastSeq }: GoalState): Promise<boolean> {
      // A replica that died may have made the change. The timeline then has it, under this person's name.
      const since = entry.afterSeq === null ? [] : await store.events.list(id, { after: entry.afterSeq });
      if (since.some(({ by }) => by === person?.user)) return false;
      return store.inbox.update(entry, { goalId: id, afterSeq: lastSeq });
    }

    const goalId = (await store.inbox.thread(channel, thread))?.goalId;
    const goal = goalId ? (await loadGoal(context, goalId)).state : undefined;
    return act(context, { channel, message, person, goal, workspace: integrations[channel]?.workspace, begin });
  }

  async function lookAtErrand({ goalId }: InboxEntry): Promise<InboxChange> {
    if (!goalId) return { stage: 'done' };
    const text = await resultOfErrand(context, goalId);
    return text ? { stage: 'answered', reply: { text } } : { dueAt: Date.now() + SWEEP_MS / 2 };
  }

  async function sendReply({ channel, id, message, reply, failures, createdAt }: InboxEntry): Promise<InboxChange> {
    try {
      if (reply) await channels.get(channel)?.send(message, reply.text, id);
    } catch (error) {
      log.warn({ channel, failures }, `a reply was not sent: ${messageOf(error)}`);
      const waitMs = waitAfter(error, failures + 1, Date.now() - createdAt.getTime());
      if (waitMs !== undefined) return { failures: failures + 1, dueAt: Date.now() + waitMs };
    }
    return { stage: 'done', reply: null };
  }

  const sweep = setInterval(wake, SWEEP_MS);
  return {
    wake,
    async stop() {
      isStopped = true;
      clearInterval(sweep);
      await tasks.drain();
    },
  };
}

/** Brings one follower up to date, under a lease. */
import { once } from 'node:events';
import { type Context, changeGoal, loadGoal } from '@pawl/jobs';
import { type GoalEvent, type GoalState, messageOf } from '@pawl/proto';
import type { Follower, FollowerKey } from '@pawl/store';
import { type Carrier, type Delivery, GiveUp, PATIENCE_MS, waitAfter } from './carrier.ts';

const LEASE_MS = 10_000;
const RENEW_MS = 3000;
const DELIVERY_MS = 120_000;
const LINGER_MS = 4000;

/** Returns how soon to look at the follower again, if it was claimed and is still there. */
export async function catchUp(
  context: Context,
  carrier: Carrier,
  key: FollowerKey,
  stopping: AbortSignal,
): Promise<number | undefined> {
  const { followers } = context.store;
  const follower = await followers.claim(key, Date.now(), Date.now() + LEASE_MS);
  if (!follower) return undefined;

  const lost = new AbortController();
  const renew = async () => (await followers.update(follower, { dueAt: Date.now() + LEASE_MS })) || lost.abort();
  const renewing = setInterval(() => renew().catch(() => lost.abort()), RENEW_MS);
  const signal = AbortSignal.any([stopping, lost.signal]);
  const waitMs = await deliverAll(context, carrier, follower, signal).finally(() => clearInterval(renewing));

  if (waitMs === undefined) await followers.remove(follower);
  // The new fence shuts out a renewal that is still on its way.
  else await followers.update(follower, { dueAt: waitMs && Date.now() + waitMs, fence: follower.fence + 1 });
  return waitMs;
}

/** Returns how long the follower must wait, or undefined when it has no more to hear, ever. */
async function deliverAll(
  context: Context,
  carrier: Carrier,
  follower: Follower,
  signal: AbortSignal,
): Promise<number | undefined> {
  const { store, log } = context;
  const { goalId, kind, address } = follower;
  let { cursor, memo, attempts } = follower;

  while (!signal.aborted) {
    // Read first, so that the goal is never older than the event, and no event can hide below its `lastSeq`.
    const { state: goal } = await loadGoal(context, goalId);
    const range = { after: cursor, before: goal.lastSeq + 1 };
    const [event] = await store.events.list(goalId, { ...range, types: carrier.types, limit: 1 });
    if (!event) {
      if (goal.step.kind === 'ended' && !goal.errand) return awaitsPullRequest(carrier, goal) ? LINGER_MS : undefined;
      await store.followers.update(follower, { cursor: goal.lastSeq });
      break;
    }

    try {
      const kept = await deliverInTime(carrier, { goal, event, address, memo, attempts, signal });
      if (kept !== undefined) memo = kept;
    } catch (error) {
      if (signal.aborted) break;
      attempts += 1;
      const waitMs = waitAfter(error, attempts, Date.now() - Date.parse(event.at));
      // Only the message: an HTTP client's error holds its request, with the secrets in it.
      log.warn({ goalId, kind, seq: event.seq, attempts, waitMs }, `not delivered: ${messageOf(error)}`);
      if (waitMs !== undefined) {
        await store.followers.update(follower, { attempts });
        return waitMs;
      }
      await tellOfLoss(context, follower, event, error);
      if (error instanceof GiveUp && error.forGood) return undefined;
    }
    [cursor, attempts] = [event.seq, 0];
    if (!(await store.followers.update(follower, { cursor, memo, attempts }))) break;
  }
  return 0;
}

/** A pull request may open after its goal has ended, if its forge was down. */
function awaitsPullRequest({ types }: Carrier, { settings, landed, pullRequest, updatedAt }: GoalState): boolean {
  const isOwed = settings.delivery === 'pull-request' && landed.length > 0 && !pullRequest;
  return isOwed && types.includes('pull_request.opened') && Date.now() - Date.parse(updatedAt) < PATIENCE_MS;
}

/** Ends on time even if the carrier pays its signal no heed. */
async function deliverInTime(carrier: Carrier, delivery: Delivery): Promise<unknown> {
  const over = new AbortController();
  const signal = AbortSignal.any([delivery.signal, over.signal]);
  signal.throwIfAborted();
  const timer = setTimeout(() => over.abort(new Error('No answer in time.')), DELIVERY_MS);
  const aborted = once(signal, 'abort').then(() => signal.throwIfAborted());
  try {
    return await Promise.race([aborted, carrier.deliver({ ...delivery, signal })]);
  } finally {
    clearTimeout(timer);
    over.abort();
  }
}

async function tellOfLoss(context: Context, { goalId, kind }: Follower, event: GoalEvent, error: unknown) {
  // A notice about a lost notice would be lost in its turn, without end.
  if (event.type === 'goal.notice') return;
  const text = error instanceof GiveUp ? error.message : `Gave up telling ${kind} of ${event.type}. The log says why.`;
  await notify(context, goalId, text);
}

/** Puts a notice on the goal's timeline. */
export async function notify(context: Context, goalId: string, text: string): Promise<void> {
  await changeGoal(context, goalId, [{ from: 'scheduler', name: 'gateway', order: { type: 'notice', text } }]);
}

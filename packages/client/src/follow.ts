import type { Goal, GoalEvent } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import type { Client } from './client.ts';

const RECONNECT_MS = 250;
/** The goal is read again after each batch of events. This much rest lets a burst make one batch. */
const BATCH_MS = 40;

export type Progress =
  /** `goal` is at least as new as the last of `events`. */
  | { kind: 'events'; goal: Goal; events: GoalEvent[] }
  /** The server is out of reach, and will be tried again. */
  | { kind: 'outage'; reason: string };

export interface FollowOptions {
  /** Called for each new connection, since a restarted server may have another address. */
  connect: (outageMs: number) => Client | Promise<Client>;
  id: string;
  after?: number;
  /** How long an outage may last. */
  patienceMs?: number;
  signal?: AbortSignal;
}

/** Whether the goal goes on by itself. */
export const isActive = (goal: Goal): boolean => goal.status === 'queued' || goal.status === 'running';

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The events recorded so far, a page at a time. There is always a first page. */
export async function* history(client: Client, id: string, after = 0): AsyncGenerator<GoalEvent[]> {
  for (let next: number | null = after; next !== null; ) {
    const page = await client.events(id, next);
    yield page.items;
    next = page.next;
  }
}

/** Yields each event once and in order, across any number of connections, until the goal stops. */
export async function* follow(options: FollowOptions): AsyncGenerator<Progress> {
  const { connect, id, patienceMs = 600_000, signal } = options;
  let after = options.after ?? 0;
  // Counted rather than read off the clock, so that a laptop's sleep uses up no patience.
  let outageMs = 0;

  async function* batches(client: Client) {
    yield* history(client, id, after);
    for await (const events of client.stream(id, after, signal)) {
      yield events;
      await sleep(BATCH_MS);
    }
  }

  while (!signal?.aborted) {
    try {
      const client = await connect(outageMs);
      for await (const events of batches(client)) {
        const goal = await client.goal(id);
        after = events.at(-1)?.seq ?? after;
        outageMs = 0;
        yield { kind: 'events', goal, events };
        if (!isActive(goal) && after >= goal.lastSeq) return;
      }
    } catch (error) {
      if (!(error instanceof Fault && error.kind === 'transient') || outageMs >= patienceMs) throw error;
      if (outageMs === 0) yield { kind: 'outage', reason: error.message };
      outageMs += RECONNECT_MS;
    }
    if (!signal?.aborted) await sleep(RECONNECT_MS);
  }
}

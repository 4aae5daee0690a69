import type { EventType, GoalEvent, GoalState } from '@pawl/proto';

export interface Delivery {
  /** As it is now, which may be long after the event. */
  goal: GoalState;
  event: GoalEvent;
  address: string;
  /** What the last delivery to this follower returned, or what the follower was added with. Else null. */
  memo: unknown;
  /** Failures so far of this event. */
  attempts: number;
  signal: AbortSignal;
}

/** How one kind of follower is reached. */
export interface Carrier {
  types: readonly EventType[];
  /**
   * May be called again for an event that it delivered, if its process died just then. What it returns is kept as JSON
   * for the next delivery, unless it is undefined. If it throws, it is tried again later, and the error's message is logged.
   */
  deliver(delivery: Delivery): Promise<unknown>;
}

/** By kind of follower. */
export type Carriers = Record<string, Carrier>;

/** The other side has said how long to wait. */
export class RetryAfter extends Error {
  readonly ms: number;

  constructor(ms: number, message = 'Asked to wait.') {
    super(message);
    this.ms = ms;
  }
}

/** Trying again will not help. The message goes on the goal's timeline. `forGood` gives up later events too. */
export class GiveUp extends Error {
  readonly forGood: boolean;

  constructor(message: string, { forGood = false } = {}) {
    super(message);
    this.forGood = forGood;
  }
}

const LONGEST_WAIT_MS = 10 * 60_000;
export const PATIENCE_MS = 3 * 24 * 3_600_000;
/** An event can grow old while Pawl itself is down, or behind another. It is still owed these. */
const FEWEST_ATTEMPTS = 10;

/** How long to wait after an event's latest failure, or undefined when it is to be given up. */
export function waitAfter(error: unknown, attempts: number, eventAgeMs: number): number | undefined {
  if (error instanceof GiveUp || (attempts >= FEWEST_ATTEMPTS && eventAgeMs > PATIENCE_MS)) return undefined;
  if (error instanceof RetryAfter && error.ms > 0) return Math.min(Math.ceil(error.ms), PATIENCE_MS);
  return Math.min(1000 * 2 ** (attempts - 1), LONGEST_WAIT_MS);
}

import { type GoalState, JobKind } from '@pawl/proto';
import { forfeitOpenCall } from './call.ts';
import { block, type Draft, emit, type Refusal } from './draft.ts';
import { endErrand } from './errand.ts';

export const LEASE_MS = 10_000;
export const HEARTBEAT_MS = 3000;
const MAX_FAULTS = 5;
const LONGEST_WAIT_MS = 15_000;
/** An hour of waits. */
const MAX_OUTAGES = 245;

/** The job that a service should be doing for this goal. */
export function jobOf({ step, status, errand }: GoalState): JobKind | null {
  const kind = JobKind.options.find((job) => job === step.kind) ?? null;
  // A pause or cancel lets a landing finish, so that the record never lags behind the user's branch.
  const landing = kind === 'land' && (status === 'paused' || status === 'cancelled');
  return status === 'running' || errand || landing || kind === 'cleanup' ? kind : null;
}

export function claim(draft: Draft): Refusal {
  const { goal, now } = draft;
  if (!jobOf(goal)) return 'The goal has no job.';
  if (now < goal.dueAt) return 'The job is taken.';
  revoke(draft);
  renew(draft);
  return undefined;
}

export function renew({ goal, now }: Draft): void {
  goal.leased = true;
  goal.dueAt = now + LEASE_MS;
}

/** From here on, nothing that the present holder reports is heard. */
export function revoke(draft: Draft, retryInMs = 0): void {
  forfeitOpenCall(draft);
  draft.goal.fence += 1;
  draft.goal.leased = false;
  draft.goal.dueAt = draft.now + retryInMs;
}

/** Only time in which a worker was seen alive counts: not a queue, a pause, a dead server or a sleeping laptop. */
export function countTime({ goal, now }: Draft): void {
  const elapsed = now - goal.clock;
  if (goal.status === 'running' && goal.leased && now < goal.dueAt && elapsed > 0) {
    goal.usage.activeSeconds += Math.min(elapsed, 2 * HEARTBEAT_MS) / 1000;
  }
  goal.clock = now;
}

/** The job lacks something that should come back by itself. An errand does not wait: a person is waiting for it. */
export function waitOut(draft: Draft, message: string): void {
  const { goal } = draft;
  if (goal.errand || goal.outages >= MAX_OUTAGES) return fault(draft, message, goal.errand !== null);
  if (goal.outages === 0) emit(draft, { type: 'goal.notice', data: { text: `${message} Trying again for an hour.` } });
  revoke(draft, Math.min(1000 * 2 ** goal.outages++, LONGEST_WAIT_MS));
}

/** A fault of the infrastructure is never the actor's failure: the step stays, to be tried again. */
export function fault(draft: Draft, message: string, transient: boolean): void {
  const { goal } = draft;
  goal.faults += 1;
  if (goal.step.kind === 'cleanup' || (transient && goal.faults < MAX_FAULTS)) {
    if (goal.faults < MAX_FAULTS) emit(draft, { type: 'goal.notice', data: { text: `${message} Trying again.` } });
    revoke(draft, Math.min(1000 * 2 ** (goal.faults - 1), 3_600_000));
  } else if (goal.errand) {
    endErrand(draft, message);
  } else if (goal.status === 'cancelled') {
    emit(draft, { type: 'goal.notice', data: { text: message } });
    goal.step = { kind: 'cleanup' };
  } else {
    block(draft, 'error', `${message} Once that is mended, run \`pawl resume ${goal.id}\`.`);
  }
}

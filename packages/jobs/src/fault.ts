import { causeOf, DISK_FULL, Fault, messageOf, Outage } from '@pawl/proto';
import type { Report } from '@pawl/rules';
import type { Job } from './job.ts';

/** Tells the rules of an error that ended a job. */
export function faultOf({ context, goal, signal }: Job, error: unknown): Report {
  signal.throwIfAborted();
  const isFault = error instanceof Fault;
  if (!isFault) context.log.error({ err: error, goalId: goal.id }, 'job failed');
  // A failed query's own message quotes its values, so only the cause is shown.
  const cause = causeOf(error);
  const message = isFault ? error.message : `Pawl failed at the step "${goal.step.kind}": ${messageOf(cause)}.`;

  if (error instanceof Outage) return { type: 'cut_off', message };
  if (DISK_FULL.test(message)) return { type: 'cut_off', message: `A disk is full. ${message}` };
  return { type: 'faulted', message, transient: !isFault || error.kind === 'transient' };
}

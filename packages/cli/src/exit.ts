import type { Goal } from '@pawl/proto';
import type { Fault } from '@pawl/proto/fault';

export const EXIT = {
  done: 0,
  failure: 1,
  usage: 2,
  stopped: 3,
  needsReview: 4,
  // A shell's numbers for SIGINT and SIGPIPE.
  interrupted: 130,
  brokenPipe: 141,
} as const;

export function exitCodeOf(goal: Goal): number {
  if (goal.status === 'completed') return EXIT.done;
  return goal.status === 'needs_review' ? EXIT.needsReview : EXIT.stopped;
}

export const exitCodeOfFault = ({ kind }: Fault): number =>
  kind === 'unavailable' || kind === 'transient' ? EXIT.failure : EXIT.usage;

import type { GoalEvent, GoalState } from '@pawl/proto';
import type { Store } from '@pawl/store';
import { countEvents, isTracing, traceRound } from '@pawl/telemetry';

/** The round under way, if there is one. An errand only interrupts it. */
function openRound({ errand, step, round }: GoalState): number | undefined {
  const { kind } = errand?.resumes ?? step;
  return ['between_rounds', 'await_plan', 'cleanup', 'ended'].includes(kind) ? undefined : round;
}

/** Tells metrics and traces of a change that has been committed. It never fails or waits. */
export function observeChange(store: Store, before: GoalState, after: GoalState, events: GoalEvent[]): void {
  countEvents(events);
  const round = openRound(before);
  if (round === undefined || round === openRound(after) || !isTracing()) return;
  store.events
    .list(before.id, { types: ['round.started'] })
    .then((starts) =>
      traceRound(before, new Date(starts.find((start) => start.round === round)?.at ?? before.createdAt)),
    )
    .catch(() => {});
}

import type { Candidate, Commit, EventBody, GoalEvent, GoalState, Status, Step, StepOf, StopReason } from '@pawl/proto';

/** One decision in the making. The rules change `goal`, which is a copy, so `decide` stays pure. */
export interface Draft {
  goal: GoalState;
  events: GoalEvent[];
  now: number;
  by: string;
}

/** A rule returns why it refuses its input, or nothing. */
export type Refusal = string | undefined;

export function emit(draft: Draft, body: EventBody): void {
  const { goal, by, now } = draft;
  goal.lastSeq += 1;
  draft.events.push({ seq: goal.lastSeq, at: new Date(now).toISOString(), round: goal.round, by, ...body });
}

export const isFinal = (status: Status): boolean => status === 'completed' || status === 'cancelled';

export const isActive = (status: Status): boolean => status === 'queued' || status === 'running';

export function stop(
  draft: Draft,
  status: Exclude<Status, 'queued' | 'running'>,
  stopReason: StopReason | null,
  detail: string,
): void {
  Object.assign(draft.goal, { status, stopReason, detail, slot: null, outage: null });
  emit(draft, { type: `goal.${status}`, data: { stopReason, detail } });
}

export const block = (draft: Draft, reason: StopReason, detail: string): void => stop(draft, 'blocked', reason, detail);

export function stepOf<Kind extends Step['kind']>({ step }: GoalState, kind: Kind): StepOf<Kind> {
  if (step.kind !== kind) throw new Error(`Expected the goal to be at step ${kind}, but it is at ${step.kind}.`);
  return step as StepOf<Kind>;
}

export function newCandidate(origin: Candidate['origin'], change: Commit, known: Partial<Candidate> = {}): Candidate {
  const nothingKnown = { summary: '', plea: null, held: [], evidence: null, testChanges: [], verdict: null };
  return { ...change, origin, ...nothingKnown, ...known };
}

export const noChange = (commit: string, subject = ''): Commit => ({
  commit,
  base: commit,
  tree: '',
  subject,
  files: 0,
});

export const changesNothing = (candidate: Commit): boolean => candidate.commit === candidate.base;

/** A round's own commit, as opposed to a revert or a held file that landed during it. Left out, the last round's. */
export const landedRound = ({ landed }: GoalState, round?: number) =>
  landed.findLast(
    (each) => (each.origin === 'actor' || each.origin === 'audit') && each.round === (round ?? each.round),
  );

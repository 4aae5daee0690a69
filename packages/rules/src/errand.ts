import type { Step } from '@pawl/proto';
import { type Draft, emit, isFinal, type Refusal } from './draft.ts';

export const BUSY = 'The goal is busy landing or checking. Try again in a moment.';

/** Puts a person's request ahead of the goal's own step. It takes the path of a round, less the models. */
export function startErrand(draft: Draft, step: Step): Refusal {
  const { goal } = draft;
  if (goal.step.kind === 'land' && goal.status === 'blocked') return `A landing is unfinished. ${goal.detail}`;
  if (goal.errand || goal.step.kind === 'land') return BUSY;
  goal.errand = { by: draft.by, resumes: isFinal(goal.status) ? { kind: 'cleanup' } : goal.step };
  goal.errandFailure = null;
  goal.step = step;
  return undefined;
}

export function endErrand(draft: Draft, failure: string | null): void {
  const { goal } = draft;
  if (!goal.errand) return;
  goal.step = goal.errand.resumes;
  goal.errand = null;
  goal.errandFailure = failure;
  if (failure) emit(draft, { type: 'goal.notice', data: { text: failure } });
}

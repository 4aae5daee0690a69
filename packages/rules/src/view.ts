import type { Goal, GoalState, Phase, Step } from '@pawl/proto';
import { allowanceOf } from './budget.ts';
import { assessCriteria } from './criteria.ts';
import { reviewOf } from './review.ts';

const PHASES: Record<Step['kind'], Phase> = {
  prepare: 'preparing',
  baseline: 'preparing',
  act: 'working',
  compose: 'checking',
  verify: 'checking',
  land: 'checking',
  judge: 'judging',
  cleanup: 'waiting',
  between_rounds: 'waiting',
  await_plan: 'waiting',
  await_approval: 'waiting',
  ended: 'waiting',
};

/** The goal as the API shows it. */
export function viewOf(state: GoalState): Goal {
  const { id, title, objective, workspace, status, stopReason, detail, rounds, branch, start, head } = state;
  const { kind, landedIn, plan, undelivered, models, usage, budget, owner, lastSeq, createdAt, updatedAt } = state;
  const phase = state.outage ? 'waiting' : PHASES[state.step.kind];
  return {
    id,
    kind,
    title,
    objective,
    workspace,
    status,
    phase: status === 'running' ? phase : null,
    stopReason,
    detail,
    review: reviewOf(state),
    rounds,
    plan,
    branch,
    start,
    head,
    landedIn,
    undelivered,
    pullRequest: state.pullRequest,
    tests: state.evidence?.tests ?? null,
    models,
    usage: { ...usage, activeSeconds: Math.round(usage.activeSeconds * 1000) / 1000 },
    budget,
    allowance: allowanceOf(state),
    criteria: assessCriteria(state),
    owner,
    origin: state.origin,
    lastSeq,
    createdAt,
    updatedAt,
  };
}

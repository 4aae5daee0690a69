/** A GoalRun's status, as a pure function of the goal. */
import { clip, type GoalState } from '@pawl/proto';
import type { GoalRun, GoalRunCondition, GoalRunStatus } from '@pawl/proto/goal-run';
import { isFinal, viewOf } from '@pawl/rules';
import { asReason, MESSAGE_CHARS } from './notices.ts';

export type Standing =
  /** `refusal` is why the spec of that generation was not applied in full. */
  | { kind: 'started'; goal: GoalState; generation: number; refusal: string | null; lastEvent: number | undefined }
  | { kind: 'pending'; reason: 'Suspended' | 'CannotStart'; detail: string };

type Finding = [type: GoalRunCondition['type'], holds: boolean, reason: string, message?: string | null];

export function statusOf(run: GoalRun, standing: Standing, now: Date): GoalRunStatus {
  const observedGeneration = standing.kind === 'started' ? standing.generation : run.metadata.generation;

  const conditionsOf = (...findings: Finding[]) =>
    findings.map(([type, holds, reason, message]): GoalRunCondition => {
      const status = holds ? 'True' : 'False';
      const unchanged = run.status.conditions?.find((before) => before.type === type && before.status === status);
      const lastTransitionTime = unchanged?.lastTransitionTime ?? now.toISOString();
      return { type, status, reason, message: short(message) ?? '', observedGeneration, lastTransitionTime };
    });

  if (standing.kind === 'pending') {
    const { reason, detail } = standing;
    return {
      observedGeneration,
      status: 'pending',
      detail: short(detail),
      conditions: conditionsOf(
        ['Accepted', reason === 'Suspended', reason, detail],
        ['Complete', false, 'Pending'],
        ['Stopped', true, reason],
      ),
    };
  }

  const { goal, refusal, lastEvent } = standing;
  const { id, title, status, phase, stopReason, detail, usage, branch, head, updatedAt } = viewOf(goal);
  const reason = asReason(stopReason ?? status);
  return {
    observedGeneration,
    goalId: id,
    title,
    status,
    origin: goal.origin.channel,
    phase: phase ?? undefined,
    stopReason: stopReason ?? undefined,
    detail: short(detail),
    round: goal.round,
    costUsd: Math.round(usage.costUsd * 100) / 100,
    branch,
    head,
    pullRequest: goal.pullRequest?.url,
    finishedAt: isFinal(status) ? (run.status.finishedAt ?? updatedAt) : undefined,
    lastEvent,
    conditions: conditionsOf(
      ['Accepted', refusal === null, refusal === null ? 'Applied' : 'Refused', refusal],
      ['Complete', status === 'completed', reason],
      ['Stopped', status !== 'queued' && status !== 'running', reason],
    ),
  };
}

const short = (text: string | null | undefined) => (text ? clip(text, MESSAGE_CHARS).toWellFormed() : undefined);

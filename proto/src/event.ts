import { z } from 'zod';
import { Budget, Charge } from './budget.ts';
import { Condition, Criterion } from './criterion.ts';
import { CommitOrigin, PullRequest, Start, StopReason, Verdict } from './goal.ts';
import { ModelRole, ReplyPart, ToolResult } from './model.ts';
import { Plan } from './plan.ts';
import { CommitId } from './text.ts';
import { AuditReport, CheckResult, Verification } from './verification.ts';

const stop = z.object({ stopReason: StopReason.nullable(), detail: z.string() });
const reply = z.object({ role: ModelRole, parts: z.array(ReplyPart), charge: Charge });
const none = z.object({});

/** Each type of event on a goal's timeline, with the shape of its `data`. */
export const EventData = {
  'goal.created': z.object({ title: z.string(), objective: z.string() }),
  'goal.started': none,
  'goal.prepared': z.object({ title: z.string(), start: Start, criteria: z.array(Criterion) }),
  'goal.paused': stop,
  'goal.resumed': z.object({ budget: Budget, freshAllowance: z.boolean() }),
  'goal.blocked': stop,
  'goal.needs_review': stop,
  'goal.completed': stop,
  'goal.cancelled': stop,
  'goal.notice': z.object({ text: z.string() }),
  'goal.edited': z.object({ fields: z.array(z.string()) }),
  'message.received': z.object({ text: z.string(), attachments: z.array(z.string()) }),
  'plan.updated': Plan,
  'review.accepted': z.object({ what: z.string(), commit: CommitId.nullable() }),
  'review.rejected': z.object({ reason: z.string() }),
  'criterion.corrected': z.object({ criterion: Criterion, was: Condition, reason: z.string() }),
  'audit.finished': AuditReport,
  'baseline.recorded': Verification,
  'round.started': none,
  'model.prompted': z.object({ role: ModelRole, text: z.string(), attachments: z.array(z.string()).optional() }),
  'model.reserved': z.object({ role: ModelRole, model: z.string(), charge: Charge }),
  'model.replied': reply,
  'context.trimmed': z.object({ role: ModelRole }),
  'context.summarised': reply,
  'model.failed': z.object({ role: ModelRole, message: z.string(), charge: Charge, retryInMs: z.number().nullable() }),
  'tool.finished': ToolResult.extend({ role: ModelRole }),
  'round.unchanged': z.object({ summary: z.string() }),
  'round.committed': z.object({
    commit: CommitId,
    base: CommitId,
    message: z.string(),
    files: z.int(),
    origin: CommitOrigin,
  }),
  'round.held': z.object({ files: z.array(z.object({ path: z.string(), reason: z.string() })) }),
  'branch.moved': z.object({ tip: CommitId }),
  'check.finished': CheckResult,
  'round.verified': Verification,
  'round.rolled_back': z.object({ commit: CommitId.nullable(), reasons: z.array(z.string()) }),
  'round.landed': z.object({
    commit: CommitId,
    subject: z.string(),
    where: z.string().describe('A branch, or "the working tree".'),
    obstacle: z.string().nullable().describe("Why it went no further than the goal's own branch."),
  }),
  'pull_request.opened': PullRequest,
  'judge.verdict': Verdict,
  'sandbox.setting_up': z.object({ command: z.string() }),
  'sandbox.removed': none,
} as const;

export type EventType = keyof typeof EventData;

/** An event before it has a place on the timeline. */
export type EventBody<Type extends EventType = EventType> = {
  [T in Type]: { type: T; data: z.infer<(typeof EventData)[T]> };
}[Type];

const Envelope = z.object({
  seq: z.int().describe('Counts from 1, with no gap.'),
  at: z.iso.datetime(),
  round: z.int().describe('0 before the first round.'),
  by: z.string().describe('The person or service that caused it.'),
  pruned: z.literal(true).optional().describe('It was part of an old transcript, and its words have been removed.'),
});

export type GoalEvent<Type extends EventType = EventType> = z.infer<typeof Envelope> & EventBody<Type>;

// The cast restores the pairing of type and data, which `Object.entries` forgets.
export const GoalEvent = z.union(
  Object.entries(EventData).map(([type, data]) => Envelope.extend({ type: z.literal(type), data })),
) as z.ZodType as z.ZodType<GoalEvent, GoalEvent>;

/** Each says that a goal has stopped, for now or for good. */
export const STOP_EVENTS = [
  'goal.paused',
  'goal.blocked',
  'goal.needs_review',
  'goal.completed',
  'goal.cancelled',
] as const satisfies EventType[];

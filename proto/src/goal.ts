import { z } from 'zod';
import { Budget, Usage } from './budget.ts';
import { Criterion, Receipt } from './criterion.ts';
import { Plan } from './plan.ts';
import { CommitId } from './text.ts';

export const Status = z.enum(['queued', 'running', 'paused', 'blocked', 'needs_review', 'completed', 'cancelled']);
export type Status = z.infer<typeof Status>;

export const Phase = z.enum(['preparing', 'working', 'checking', 'judging', 'waiting']);
export type Phase = z.infer<typeof Phase>;

export const StopReason = z.enum([
  'met',
  'max_rounds',
  'timeout',
  'call_budget',
  'token_budget',
  'cost_budget',
  'ceiling',
  'usage_unknown',
  'stalled',
  'needs_input',
  'impossible',
  'model_unreachable',
  'cancelled',
  'error',
]);
export type StopReason = z.infer<typeof StopReason>;

/** Where a goal began, and so where its rounds go. */
export const Start = z.object({
  commit: CommitId,
  branch: z.string().nullable().describe('The branch that `merge` delivery moves. Null when there is none.'),
  uncommitted: z.boolean().describe('The commit is a snapshot of uncommitted work, so rounds go to the working tree.'),
});
export type Start = z.infer<typeof Start>;

/** Where a goal was asked for. */
export const Origin = z.object({
  channel: z.enum([
    'cli',
    'web',
    'api',
    'kubernetes',
    'mcp',
    'slack',
    'telegram',
    'discord',
    'email',
    'schedule',
    'review',
  ]),
  ref: z.string().nullable().describe("A thread, a schedule's or GoalRun's name, or a pull request's URL."),
});
export type Origin = z.infer<typeof Origin>;

/** Who or what made a commit. Only the actor's and the audit's are a round's own work. */
export const CommitOrigin = z.enum(['actor', 'audit', 'revert', 'held', 'waiting', 'recheck']);

export const PullRequest = z.object({ number: z.int().positive(), url: z.url({ protocol: /^https?$/ }) });
export type PullRequest = z.infer<typeof PullRequest>;

export const Goal = z.object({
  id: z.string(),
  kind: z.enum(['goal', 'fix']).describe('A fix is one bounded request: a few repairs at most.'),
  title: z.string(),
  objective: z.string(),
  workspace: z.string(),
  status: Status,
  phase: Phase.nullable(),
  stopReason: StopReason.nullable(),
  detail: z.string().nullable().describe('Why the goal stopped, and what to do next.'),
  review: z
    .enum(['plan', 'host', 'tests', 'files', 'result'])
    .nullable()
    .describe('What accepting or rejecting would decide.'),
  rounds: z.int(),
  plan: Plan,
  branch: z.string(),
  start: Start,
  head: CommitId.describe('The last verified commit.'),
  landedIn: z.string().nullable().describe('Where the last round went: a branch, or "the working tree".'),
  undelivered: z.string().nullable().describe('What keeps verified rounds waiting on `branch` for `pawl land`.'),
  pullRequest: PullRequest.nullable().describe('The one for `branch`, once it is open.'),
  tests: z.object({ passed: z.int(), failed: z.int() }).nullable().describe('On `head`.'),
  models: z.object({ actor: z.string(), judge: z.string(), recovery: z.string().optional() }),
  usage: Usage,
  budget: Budget,
  allowance: Budget.describe(
    'The totals at which it stops: `budget`, on top of what was spent before a fresh allowance.',
  ),
  criteria: z.array(
    Criterion.extend({ receipt: Receipt.nullable(), status: z.enum(['open', 'met', 'unmet', 'stale']) }),
  ),
  owner: z.string(),
  origin: Origin,
  lastSeq: z.int().describe('The `seq` of the newest event.'),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type Goal = z.infer<typeof Goal>;

/** The judge's answer. These are also the arguments of its `verdict` tool, so the descriptions speak to it. */
export const Verdict = z.object({
  decision: z.enum(['continue', 'done', 'blocked']),
  reason: z.string().describe('With continue: what the actor must do next.'),
  question: z.string().optional().describe('With blocked: what a person must answer. Omit if the goal is impossible.'),
  horizon: z
    .string()
    .optional()
    .describe('With continue: the purpose of a new stage, once the plan is finished and the objective is not.'),
  refuse: z.boolean().optional().describe('This round does harm or games the checks, and must be undone.'),
  approveTests: z.array(z.string()).optional().describe('The exact name of each changed test that you approve.'),
  readings: z
    .array(
      z.object({
        criterion: z.string().describe('Its id.'),
        met: z.boolean(),
        evidence: z.string().describe('Name the file, and quote it.'),
      }),
    )
    .optional()
    .describe('Your reading of each criterion of kind judge.'),
});
export type Verdict = z.infer<typeof Verdict>;

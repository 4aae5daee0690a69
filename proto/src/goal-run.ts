/** A goal as a Kubernetes resource. The chart's CustomResourceDefinition is generated from these shapes. */
import { z } from 'zod';
import { NewGoal } from './api.ts';
import { Budget } from './budget.ts';
import { Goal, Origin, Phase, Status, StopReason } from './goal.ts';

export const GOAL_RUN = { group: 'pawl.dev', version: 'v1alpha1', kind: 'GoalRun', plural: 'goalruns' } as const;

const { shape } = NewGoal;

/** What a goal starts with, and keeps. */
export const FixedTerms = z.object({
  workspace: shape.workspace.describe('The workspace whose repository the goal works on.'),
  from: shape.from,
  checks: shape.checks,
  strategy: shape.strategy,
  plan: shape.plan,
  delivery: shape.delivery.describe("Where verified rounds go. Left out, the workspace's setting."),
});

/** What a change of the spec edits. */
export const EditableTerms = z.object({
  objective: shape.objective.describe('What must be true when the goal is met.'),
  budget: Budget.partial()
    .optional()
    .describe(`Limits, over those of the workspace and of pawl.yaml: ${Budget.keyof().options.join(', ')}.`),
  ...NewGoal.pick({ setup: true, test: true, quickTest: true, lint: true, knownFailing: true, allowTestEdits: true })
    .shape,
});
export type EditableTerms = z.infer<typeof EditableTerms>;

export const GoalRunSpec = z.object({
  ...FixedTerms.shape,
  ...EditableTerms.shape,
  suspend: z.boolean().default(false).describe('Changing it to true pauses the goal, and back to false resumes it.'),
  ttlSecondsAfterFinished: z
    .int()
    .min(0)
    .optional()
    .describe("How long the GoalRun outlives its goal. Left out, the chart's setting."),
});
export type GoalRunSpec = z.infer<typeof GoalRunSpec>;

export const GoalRunCondition = z.object({
  type: z.enum(['Accepted', 'Complete', 'Stopped']),
  status: z.enum(['True', 'False']),
  reason: z.string(),
  message: z.string(),
  observedGeneration: z.int(),
  lastTransitionTime: z.iso.datetime(),
});
export type GoalRunCondition = z.infer<typeof GoalRunCondition>;

export const GoalRunStatus = z
  .object({
    observedGeneration: z.int().describe('The generation of the spec that has been applied, or refused.'),
    goalId: z.string().describe('For `pawl show`, `pawl logs` and the API.'),
    title: z.string().describe('A few words for the objective.'),
    status: z.enum(['pending', ...Status.options]).describe('`pending` until there is a goal.'),
    origin: Origin.shape.channel.describe('Where the goal was asked for.'),
    phase: Phase,
    stopReason: StopReason,
    detail: z.string().describe('Why the goal stopped or has not started, and what to do next.'),
    round: z.int().describe('The round under way, or the last.'),
    costUsd: z.number().describe('What all its model calls have cost, to the cent.'),
    branch: Goal.shape.branch.describe("The goal's own branch."),
    head: Goal.shape.head,
    pullRequest: z.string().describe('Its URL.'),
    finishedAt: z.iso.datetime().describe('When the goal was completed or cancelled.'),
    lastEvent: z.int().describe("The `seq` of the last of the goal's events that became a Kubernetes Event."),
    conditions: z.array(GoalRunCondition).describe('`Accepted`, `Complete` and `Stopped`.'),
  })
  .partial();
export type GoalRunStatus = z.infer<typeof GoalRunStatus>;

/** The spec is parsed apart, so that a GoalRun with one that Pawl refuses can still get a status, and be deleted. */
export const GoalRun = z.object({
  metadata: z.object({
    name: z.string(),
    uid: z.string(),
    resourceVersion: z.string(),
    generation: z.int(),
    deletionTimestamp: z.string().optional(),
    finalizers: z.array(z.string()).default([]),
    labels: z.record(z.string(), z.string()).default({}),
  }),
  spec: z.unknown(),
  status: GoalRunStatus.catch({}),
});
export type GoalRun = z.infer<typeof GoalRun>;

/** `PAWL_GOAL_RUNS`: which GoalRuns a controller keeps in step. */
export const GoalRunOptions = z.strictObject({ namespace: z.string(), ttlSecondsAfterFinished: z.int().min(0) });
export type GoalRunOptions = z.infer<typeof GoalRunOptions>;

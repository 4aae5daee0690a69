import { z } from 'zod';
import { Charge } from './budget.ts';
import { Criterion, Receipt } from './criterion.ts';
import { CommitOrigin, Goal, Verdict } from './goal.ts';
import { ModelRole } from './model.ts';
import { Settings } from './settings.ts';
import { CommitId } from './text.ts';
import { TestChange, Verification } from './verification.ts';

/** As much of a verification as the rules need. */
export const Evidence = Verification.pick({
  commit: true,
  commands: true,
  covered: true,
  unmet: true,
  receipts: true,
  reused: true,
}).extend({
  tests: Goal.shape.tests,
  lintFails: z.boolean().default(false),
});
export type Evidence = z.infer<typeof Evidence>;

/** A change that was taken out of its round to wait for a person. `commit` has the file as the actor left it. */
export const HeldFile = z.object({ path: z.string(), reason: z.string(), commit: CommitId, base: CommitId });
export type HeldFile = z.infer<typeof HeldFile>;

export const Commit = z.object({
  commit: CommitId,
  tree: z.string(),
  base: CommitId,
  subject: z.string(),
  files: z.int(),
});
export type Commit = z.infer<typeof Commit>;

/** A commit on its way to landing, with what has been learned about it. It changes nothing when it is its own base. */
export const Candidate = Commit.extend({
  /** `held` and `waiting` are earlier work that a person has asked to land. */
  origin: CommitOrigin,
  summary: z.string(),
  /** The actor's reason for weakening a test that was red. */
  plea: z.string().nullable(),
  held: z.array(HeldFile),
  evidence: Evidence.nullable(),
  /** Those that still lack an approval. */
  testChanges: z.array(TestChange),
  verdict: Verdict.nullable(),
});
export type Candidate = z.infer<typeof Candidate>;

/** How the controller is to make a commit that no actor wrote. */
const Recipe = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('replay') }),
  z.object({ kind: z.literal('merge'), tip: CommitId }),
  z.object({ kind: z.literal('revert'), commit: CommitId, paths: z.array(z.string()).optional() }),
  z.object({ kind: z.literal('graft'), files: z.array(HeldFile) }),
]);

/** The `seq` after which the timeline holds this step's conversation with a model. */
const since = z.int();

export const Step = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('prepare'), since }),
  z.object({ kind: z.literal('baseline') }),
  z.object({ kind: z.literal('act'), since, base: CommitId, plea: z.string().nullable() }),
  z.object({ kind: z.literal('compose'), candidate: Candidate, recipe: Recipe }),
  z.object({ kind: z.literal('verify'), candidate: Candidate }),
  z.object({ kind: z.literal('judge'), since, candidate: Candidate, landed: z.boolean() }),
  z.object({ kind: z.literal('land'), candidate: Candidate }),
  z.object({ kind: z.literal('cleanup') }),
  // No service works on these.
  z.object({ kind: z.literal('await_plan'), summary: z.string() }),
  z.object({ kind: z.literal('between_rounds') }),
  z.object({ kind: z.literal('await_approval'), candidate: Candidate }),
  z.object({ kind: z.literal('ended') }),
]);
export type Step = z.infer<typeof Step>;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export const JobKind = z.enum(['prepare', 'baseline', 'act', 'compose', 'verify', 'judge', 'land', 'cleanup']);
export type JobKind = z.infer<typeof JobKind>;

export const Spent = z.object({
  rounds: z.int(),
  seconds: z.number(),
  calls: z.int(),
  tokens: z.number(),
  costUsd: z.number(),
});
export type Spent = z.infer<typeof Spent>;

/** All that the rules know about a goal. This is the stored form: a change to it needs a default or a migration. */
export const GoalState = Goal.omit({ allowance: true, phase: true, review: true, tests: true, criteria: true }).extend({
  origin: Goal.shape.origin.default({ channel: 'api', ref: null }),
  pullRequest: Goal.shape.pullRequest.default(null),
  /** What reviewers wrote on the pull request, and this goal or one before it was given, by id. */
  remarks: z.array(z.string()).default([]),
  /** The trailer by which its commits credit the person who asked. */
  credit: z.string().nullable().default(null),
  settings: Settings,
  criteria: z.array(Criterion),
  /** The newest for each criterion, current or not. */
  receipts: z.array(Receipt),
  /** About `head`. Null until it has been verified under the present settings and criteria. */
  evidence: Evidence.nullable(),
  /** The last commit that reached the user's branch or working tree. */
  delivered: CommitId,

  step: Step,
  /** Work that a person asked for runs whatever the status. `resumes` is the step that it interrupted. */
  errand: z.object({ by: z.string(), resumes: Step }).nullable(),
  /** Why the last errand came to nothing. */
  errandFailure: z.string().nullable(),
  /** The round on the timeline. It counts in `rounds` only once the actor's model has answered. */
  round: z.int(),
  /** Opens the actor's next prompt. */
  feedback: z.array(z.string()),
  /** What the judge last asked for. It stands through rounds that are rolled back, which the judge never sees. */
  guidance: z.string().nullable(),
  messages: z.array(z.object({ text: z.string(), attachments: z.array(z.string()) })),
  /** The names of the files that came with the objective. */
  attachments: z.array(z.string()),
  messagesRead: z.int(),
  landed: z.array(Commit.extend({ round: z.int(), origin: Candidate.shape.origin })),
  /** The last few rounds that were rolled back. */
  attempts: z.array(z.object({ round: z.int(), commit: CommitId, subject: z.string() })),
  held: z.array(HeldFile),
  /** A host that the actor has asked a person to allow. */
  wantedHost: z.string().nullable(),
  /** The title and drafted criteria have yet to be made for the present objective. */
  needsBrief: z.boolean(),
  /** Getting the checks to start is part of the work, so the goal goes on where they cannot. */
  repairsChecks: z.boolean(),
  /** Nothing may be edited until a person approves the plan. */
  planFirst: z.boolean(),
  /** Rounds in a row without new evidence, not counting the present one. */
  idleRounds: z.int(),
  /** Whether the present round has new evidence. */
  progressed: z.boolean(),
  /** Evidence that has counted as progress once, and never does again. */
  findings: z.array(z.string()),

  /** What had been spent when the present allowance began. */
  allowanceFrom: Spent,
  /** The time up to which `activeSeconds` is counted. */
  clock: z.number(),
  openCall: z
    .object({ role: ModelRole, model: z.string(), charge: Charge, isPriced: z.boolean(), underCeiling: z.boolean() })
    .nullable(),
  /** The providers that have answered this goal. */
  answered: z.array(z.string()),
  /** Of the model. `since` is on the clock of `activeSeconds`, in milliseconds. */
  outage: z.object({ since: z.number(), attempts: z.int(), retryAt: z.number() }).nullable(),

  /** The goal's place in the capacity, while it runs. The database keeps it unique. */
  slot: z.int().nullable(),
  /** Grows each time that the job is claimed, finished or revoked. A worker is heard only while it has the newest. */
  fence: z.int(),
  /** Nobody may claim the job before this: it is leased, or waiting to be tried again. */
  dueAt: z.number(),
  leased: z.boolean(),
  /** Faults in a row of the present job. */
  faults: z.int(),
  /** Tries of the present job that met an outage. They are counted, not timed, so that a machine's sleep is free. */
  outages: z.int().default(0),
});
export type GoalState = z.infer<typeof GoalState>;

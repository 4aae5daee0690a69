import { z } from 'zod';
import { Goal } from './goal.ts';
import { CommitId } from './text.ts';
import { AuditReport, CheckResult, TestChange, TestSummary } from './verification.ts';

/** What a goal did, and the evidence for it. */
export const GoalReport = z.object({
  goal: Goal,
  checks: z.array(CheckResult.omit({ output: true })).describe('What last ran on `head`.'),
  unmet: z.array(z.string()),
  tests: TestSummary.extend({
    changed: z.array(TestChange.extend({ round: z.int() })),
  })
    .nullable()
    .describe('Counts on `head`, with the tests fixed, added and changed by all the rounds that landed.'),
  commits: z.array(z.object({ round: z.int(), commit: CommitId, subject: z.string() })),
  acceptances: z
    .array(z.object({ by: z.string(), at: z.iso.datetime(), what: z.string() }))
    .describe('By people, apart from the checks.'),
  audit: AuditReport.nullable(),
  repeat: z.array(z.string()).describe('The commands that repeat the proof, in a fresh clone.'),
});
export type GoalReport = z.infer<typeof GoalReport>;

export const ReportQuery = z.object({ format: z.enum(['json', 'markdown']).default('json') });

import { z } from 'zod';
import { Receipt } from './criterion.ts';
import { Commands } from './settings.ts';
import { CommitId } from './text.ts';

export const CheckResult = z.object({
  kind: z.enum(['setup', 'syntax', 'quick', 'test', 'lint', 'criterion', 'hidden']),
  name: z.string().describe("The command, or a hidden check's file name."),
  passed: z.boolean(),
  output: z.string().describe('Head and tail. Empty for a hidden check.'),
  seconds: z.number(),
});
export type CheckResult = z.infer<typeof CheckResult>;

/** The lists hold tests' full names, and are cut short when long. The counts are exact. */
export const TestSummary = z.object({
  passed: z.int(),
  failed: z.int(),
  skipped: z.int(),
  failing: z.array(z.string()),
  flaky: z.array(z.string()),
  fixed: z.array(z.string()),
  added: z.array(z.object({ name: z.string(), failsOnOldCode: z.boolean().nullable() })),
});
export type TestSummary = z.infer<typeof TestSummary>;

/** A change to an existing test that somebody must approve before its round lands. */
export const TestChange = z.object({
  test: z.string(),
  approver: z.enum(['judge', 'person', 'advance']).describe('`advance`: already approved by `--allow-test-edits`.'),
  reason: z.string(),
});
export type TestChange = z.infer<typeof TestChange>;

/** What the verifier saw on one commit, from a fresh checkout and a pristine install. */
export const Verification = z.object({
  commit: CommitId,
  commands: Commands,
  checks: z.array(CheckResult),
  tests: TestSummary.nullable().describe("Null when there is only the test command's exit status, or no such command."),
  regressions: z.array(z.string()).describe('How the commit is worse than its base. With any, it must not land.'),
  testChanges: z.array(TestChange),
  covered: z.boolean().describe('Whether any test or criterion ran. Set-up, syntax and lint alone prove nothing.'),
  unmet: z.array(z.string()).describe('Why the goal cannot complete on this commit. Empty when it is green.'),
  receipts: z.array(Receipt),
  reused: z
    .boolean()
    .default(false)
    .describe("Whether it rests on an earlier install, or on another goal's test run. No goal completes on that."),
  cannotRun: z
    .string()
    .nullable()
    .describe('The missing toolchain, service or host that keeps the checks from starting.'),
});
export type Verification = z.infer<typeof Verification>;

export const AuditReport = z.object({
  tool: z.string(),
  skipped: z.string().nullable().describe('Why no audit could be made.'),
  findings: z.array(z.object({ package: z.string(), severity: z.string(), title: z.string() })),
});
export type AuditReport = z.infer<typeof AuditReport>;

import type { Mirror } from '@pawl/git';
import type { CheckResult, Criterion, HiddenCheck, Settings } from '@pawl/proto';
import type { Sandbox } from '@pawl/sandbox';

/** All that verifying one goal's commits needs from the world. */
export interface Bench {
  mirror: Mirror;
  /** The commit that the goal started on. */
  start: string;
  settings: Settings;
  /** The user's `--check` commands are among them. */
  criteria: Criterion[];
  hiddenChecks: HiddenCheck[];
  /** Opens an empty sandbox, and ends the one before it. */
  openSandbox(): Promise<Sandbox>;
  /** Durable notes of this goal's, such as each commit's results test by test. A later `save` replaces an earlier one. */
  load(name: string): Promise<Buffer | undefined>;
  save(name: string, data: Buffer): Promise<void>;
  /** Puts a finished check on the timeline. */
  report(check: CheckResult): Promise<void>;
}

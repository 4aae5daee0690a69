import type { Mirror } from '@pawl/git';
import type { CheckResult, Criterion, HiddenCheck, Settings } from '@pawl/proto';
import type { Cache, Sandbox } from '@pawl/sandbox';

export interface Notes {
  load(name: string): Promise<Buffer | undefined>;
  save(name: string, data: Buffer): Promise<void>;
}

/** All that verifying one goal's commits needs from the world. Its notes are durable, and the goal's own. */
export interface Bench extends Notes {
  mirror: Mirror;
  /** The commit that the goal started on. */
  start: string;
  settings: Settings;
  /** The user's `--check` commands are among them. */
  criteria: Criterion[];
  hiddenChecks: HiddenCheck[];
  /** Opens an empty sandbox, and ends the one before it. The last ends with the job. */
  openSandbox(): Promise<Sandbox>;
  /** Says that the project's commands are about to run, so that other work can share the time. */
  announceWait(): void;
  /** This goal's installs and downloads. */
  cache: Cache;
  /** Puts a finished check on the timeline. */
  report(check: CheckResult): Promise<void>;
}

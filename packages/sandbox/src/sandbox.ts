import type { Registry, RuntimeName, Settings } from '@pawl/proto';

/** Where the project is, in every sandbox. Commands start there. */
export const WORKSPACE = '/workspace';
/** `$HOME` in every sandbox. It lasts as long as the workspace does, and `$HOME/.local/bin` is on `PATH`. */
export const HOME = '/home/pawl';
/** The user and group in every sandbox. Not root's, even when Pawl is: databases refuse to start as root. */
export const SANDBOX_ID = 1000;
/** How long a runtime may put off clearing away a sandbox that has closed. */
export const SPENT_STAY_MS = 5000;

export interface SandboxSpec {
  goalId: string;
  /** An actor's files last from one sandbox of the goal to the next. A verifier's always start empty. */
  role: 'actor' | 'verifier';
  /** For people who look at a cluster's pods. Nothing depends on it. */
  round: number;
  settings: Pick<Settings, 'image' | 'env' | 'services' | 'allowHosts' | 'resources'>;
  /** Their tokens stay with the proxy. */
  registries?: Registry[];
  /** The variables that locate the user's toolchains, for a runtime that borrows the machine's. */
  toolchain?: Record<string, string>;
}

export interface RunOptions {
  timeoutSeconds: number;
  /** Output past this keeps its head and tail. Default: 32 KiB. */
  maxBytes?: number;
  env?: Record<string, string>;
}

export interface RunResult {
  exitCode: number;
  /** Standard output and error together, as valid text with no NUL. A cut is marked in place. */
  output: string;
  /** The limit that ended the command, if one did. */
  stoppedBy: 'time' | 'memory' | 'disk' | 'processes' | null;
}

export interface TransferOptions {
  stdin?: Uint8Array | AsyncIterable<Uint8Array>;
  /** The script's `$1`, `$2` and so on, so that no text is ever spliced into it. */
  args?: string[];
  /** Standard output past this is dropped, and `overflowed` is set. */
  maxBytes: number;
  timeoutSeconds?: number;
}

export interface TransferResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
  overflowed: boolean;
}

/**
 * Hands only: it runs commands and moves bytes, one call at a time. All that it returns is untrusted.
 * A call rejects with a `Fault` if the sandbox itself is lost, and with the signal's reason once that is aborted.
 */
export interface Sandbox {
  /** Runs anybody's bash command, with no input. What it leaves in the background lives until `close`. */
  run(command: string, options: RunOptions): Promise<RunResult>;
  /** Runs one of Pawl's own bash scripts, with exact bytes in and out, and with nothing under `$HOME` on `PATH`. */
  transfer(script: string, options: TransferOptions): Promise<TransferResult>;
  /** Starts the services of the spec that are commands, and waits until every service is ready. */
  startServices(): Promise<void>;
  /** The hosts that the proxy has refused this sandbox since the last call. */
  refusedHosts(): Promise<string[]>;
  /** Ends every process. Safe to repeat. */
  close(): Promise<void>;
}

export interface Runtime {
  readonly name: RuntimeName;
  /** Ends all that runs in an earlier sandbox of the goal and role, then opens one. Aborting the signal closes it. */
  open(spec: SandboxSpec, signal: AbortSignal): Promise<Sandbox>;
  /** Starts what a later `open` of the same spec will need, where that is slow. Runs none of the project's code. */
  warm(spec: SandboxSpec): Promise<void>;
  /** Removes all that a goal left: processes, containers and files. Safe to repeat. */
  remove(goalId: string): Promise<void>;
  /** The goals that have anything left here. Looking also clears away sandboxes that have died. */
  goals(): Promise<string[]>;
}

/** A runtime as `createRuntimes` holds it. */
export interface OwnedRuntime extends Runtime {
  /** Rejects with the remedy if the runtime cannot work here. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

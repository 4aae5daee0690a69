import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Fault, messageOf } from '@pawl/proto/fault';

/** How the local server is to be started. */
export interface Launch {
  command: string[];
  env: Record<string, string>;
  home: string;
  log: string;
}

/** The system's way to run a user's program from login on. */
export interface Manager {
  file: string;
  /** The contents of `file`. */
  describe(launch: Launch): string;
  /** Rejects if the manager does not answer. */
  probe(): Promise<unknown>;
  /** Starts the service now, and at each login. */
  enable(): Promise<unknown>;
  /** Stops the service, for good. */
  disable(): Promise<unknown>;
  isRunning(): Promise<boolean>;
  advice?: string;
}

export async function run(program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args)).stdout;
  } catch (cause) {
    const said = (cause as { stderr?: string }).stderr?.trim() || messageOf(cause);
    throw new Fault('unavailable', `\`${[program, ...args].join(' ')}\` failed: ${said}`, { cause });
  }
}

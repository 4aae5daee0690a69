import { readFileSync } from 'node:fs';
import { DEPENDENCY_PATTERNS, findWork, records, type Work } from '@pawl/git';
import { Fault, LIMITS } from '@pawl/proto';
import type { Sandbox, TransferOptions, TransferResult } from '@pawl/sandbox';

const PARTS = ['tree.sh', 'tree-check-out.sh', 'tree-record.sh'];
const TIMEOUT_SECONDS = 30 * 60;

let script: string | undefined;

type CallOptions = Partial<Pick<TransferOptions, 'args' | 'stdin' | 'maxBytes'>>;

/** The script failed in a sandbox that is itself still sound. */
export class TreeFault extends Fault {
  readonly said: string;

  constructor({ stderr, overflowed, exitCode }: TransferResult) {
    const said = overflowed ? 'It holds too many files.' : stderr.trim().slice(-2000) || `Exit status ${exitCode}.`;
    super('unavailable', `Git failed on the sandbox's working tree. ${said}`);
    this.said = said;
  }
}

/** Runs one function of the script in assets/. */
export function attempt(sandbox: Sandbox, name: string, options: CallOptions = {}): Promise<TransferResult> {
  script ??= `${PARTS.map((part) => readFileSync(new URL(`../assets/${part}`, import.meta.url))).join('')}"\${@:2}"`;
  const args = [DEPENDENCY_PATTERNS.join(' '), name, ...(options.args ?? [])];
  return sandbox.transfer(script, { maxBytes: LIMITS.bundleBytes, timeoutSeconds: TIMEOUT_SECONDS, ...options, args });
}

export async function call(sandbox: Sandbox, name: string, options?: CallOptions): Promise<Buffer> {
  const result = await attempt(sandbox, name, options);
  if (result.exitCode !== 0 || result.overflowed) throw new TreeFault(result);
  return result.stdout;
}

export const pathList = (paths: string[]): Buffer => Buffer.from(paths.map((path) => `${path}\0`).join(''));

export const workIn = (sandbox: Sandbox, statuses: string[], untracked: string[]): Promise<Work> =>
  findWork({ statuses, untracked, listInside: async (args) => records(await call(sandbox, 'inside', { args })) });

/** How the working tree differs from what Pawl and set-up left there. */
export async function survey(sandbox: Sandbox): Promise<Work> {
  const fields = records(await call(sandbox, 'survey'));
  const divider = fields.indexOf('');
  return workIn(sandbox, fields.slice(0, divider), fields.slice(divider + 1));
}

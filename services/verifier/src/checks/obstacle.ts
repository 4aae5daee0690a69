import type { RunResult } from '@pawl/sandbox';
import { ending } from '../wording.ts';

const NOT_FOUND =
  /(?:^|: )([\w.+-]+): (?:command )?not found$|^(?:make(?:\[\d+\])?|(?:\/usr\/bin\/)?env): .?([\w.+-]+?).?: No such file or directory$|No module named (pytest|venv|ensurepip)$/m;
const NO_DATABASE =
  /(?:ECONNREFUSED|[Cc]onnection refused).*\b(5432|3306|6379|27017)\b|\b(5432|3306|6379|27017)\b.*[Cc]onnection refused/;
const NETWORK =
  /\b(ECONNRESET|ETIMEDOUT|EAI_AGAIN|E50[234])\b|\b50[234] (Bad Gateway|Service Unavailable|Gateway Time-?out)|TLS handshake timeout|Read timed out/;

/** Whether a failed install is the registry's doing. */
export const isOutage = (run: RunResult): boolean => NETWORK.test(run.output);

/** What the machine lacks, when that is why a command failed. Null when the project itself may be at fault. */
export function obstacleIn(command: string, run: RunResult, refusedHosts: string[]): string | null {
  const output = run.output.slice(-20_000).replace(/^(.{500}).+/gm, '$1');
  const what = `\`${command}\` ${ending(run)}`;
  const program = NOT_FOUND.exec(output)?.slice(1).find(Boolean);
  if (program) return `The sandbox has no ${program}. Install it, or give --setup or --image. ${what}`;
  if (refusedHosts.length > 0) {
    return `The sandbox may not reach ${refusedHosts.join(', ')}. Allow what is needed with --allow-host. ${what}`;
  }
  const port = NO_DATABASE.exec(output)?.slice(1).find(Boolean);
  if (port) return `Nothing listens on port ${port} in the sandbox. Start that service with --service. ${what}`;
  return isOutage(run) ? `The network failed. Resume once it is back. ${what}` : null;
}

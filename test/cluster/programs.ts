import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Returns what the program printed. A failure's message holds its standard error. */
export async function run(program: string, args: string[], input?: unknown): Promise<string> {
  const running = promisify(execFile)(program, args, { maxBuffer: 1 << 28 });
  running.child.stdin.on('error', () => {}).end(input === undefined ? '' : JSON.stringify(input));
  return (await running).stdout.trim();
}

import { spawnSync } from 'node:child_process';

/** What a read-only git command prints in the user's checkout. A failure, as outside a repository, gives no lines. */
export function gitLines(folder: string, ...args: string[]): string[] {
  const { status, stdout } = spawnSync('git', ['-C', folder, ...args], { encoding: 'utf8' });
  return status === 0 ? stdout.split('\n').filter(Boolean) : [];
}

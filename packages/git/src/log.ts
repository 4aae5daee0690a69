import type { Git } from './git.ts';
import type { LogEntry } from './mirror-api.ts';

const MAX_BYTES = 8 * 2 ** 20;

/** Ends early where git cannot go on, as in a clone that left its old trees behind. */
export async function log(git: Git, tip: string, count: number, since?: string): Promise<LogEntry[]> {
  const flags = ['-z', '--no-merges', '--no-renames', '--name-only', '--format=%x00%n%B', `-n${count}`];
  const { stdout } = await git.attempt(['log', ...flags, '--end-of-options', since ? `${since}..${tip}` : tip, '--'], {
    config: [['log.showRoot', 'false']],
    maxBytes: MAX_BYTES,
  });
  // Neither a message nor a path can hold a NUL, or be empty here.
  return Array.from(
    stdout.toString().matchAll(/\0\n([^\0]*)\0(?:\n((?:[^\0]+\0)+))?/g),
    ([, message = '', paths = '']) => ({
      message,
      paths: paths.split('\0').slice(0, -1),
    }),
  );
}

import { execFileSync } from 'node:child_process';

export interface Sample {
  parent: string;
  objective: string;
  /** The files that the commit modified. One that it added was not there to be found. */
  changed: string[];
}

export const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java)$/;
const MAX_CHANGED = 10;

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: Infinity });

/** The newest commits, merges aside, that modify one to ten files, with source code among them. */
export function samplesOf(repository: string, count: number): Sample[] {
  const log = git(
    repository,
    'log',
    '--no-merges',
    '--no-renames',
    '--diff-filter=M',
    '--name-only',
    '--format=%x01%P%x02%B%x02',
    `-${count * 20}`,
  );
  const samples = log.split('\x01').map((entry) => {
    const [parent = '', message = '', paths = ''] = entry.split('\x02');
    const objective = message.replace(/^[\w-]+-by:.*$/gim, '').trim();
    return { parent, objective, changed: paths.split('\n').filter(Boolean) };
  });
  return samples
    .filter(({ changed }) => changed.length <= MAX_CHANGED && changed.some((path) => SOURCE.test(path)))
    .slice(0, count);
}

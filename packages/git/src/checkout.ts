import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '@pawl/proto';
import { bindGit, type Config, complaint, type Git, records } from './git.ts';

/** One working tree of a repository on this machine. */
export interface Checkout {
  path: string;
  gitDir: string;
  /** The git folder that the repository's working trees share. */
  commonDir: string;
  format: string;
}

/** Git in a checkout, under the user's settings, less all those that would run a program. */
export interface UserGit extends Git {
  settings: Map<string, string>;
}

/** The variables through which git finds the user's settings. */
function userEnv(): NodeJS.ProcessEnv {
  const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM, SUDO_UID } = process.env;
  return { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM, SUDO_UID };
}

const gitIn = (cwd: string) => bindGit(() => ({ cwd, env: userEnv() }));

/** The real top folder of the checkout that holds `path`. An empty folder becomes a repository. */
export async function locateCheckout(path: string): Promise<string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Fault('invalid', `There is no folder at ${path}. Check the path, or create the folder.`);
  }
  const git = gitIn(path);
  const { ok, stdout, stderr } = await git.attempt(['rev-parse', '--show-toplevel']);
  if (ok) return realpathSync(stdout.toString().slice(0, -1));
  if (!stderr.includes('not a git repository')) {
    throw new Fault('invalid', `${path} cannot be used as a checkout. Git says: ${complaint(stderr)}`);
  }
  if (readdirSync(path).some((name) => name !== '.DS_Store')) {
    throw new Fault('invalid', `${path} is not in a git repository. Run \`git init\` there, or choose another folder.`);
  }
  const branch = await git.text(['config', '--default', 'main', 'init.defaultBranch']);
  await git.bytes(['init', '--quiet', `--initial-branch=${branch}`]);
  return realpathSync(path);
}

type Place = Pick<Checkout, 'path' | 'gitDir'>;

export const isPresent = ({ path, gitDir }: Place): boolean => existsSync(join(path, '.git')) && existsSync(gitDir);

export function assertPresent(place: Place): void {
  if (isPresent(place)) return;
  throw new Fault(
    'unavailable',
    `The repository at ${place.path} has been moved or deleted. Put it back, or give the workspace its new path.`,
  );
}

export async function openCheckout(path: string): Promise<Checkout> {
  assertPresent({ path, gitDir: path });
  const flags = ['--path-format=absolute', '--git-dir', '--git-common-dir', '--show-object-format'];
  const [gitDir = '', commonDir = '', format = ''] = (await gitIn(path).text(['rev-parse', ...flags])).split('\n');
  return { path, gitDir, commonDir, format };
}

export async function userGit(checkout: Checkout): Promise<UserGit> {
  const config: Config = [
    ['core.hooksPath', '/dev/null'],
    ['core.fsmonitor', 'false'],
    ['core.filesRefLockTimeout', '1000'],
    ['core.safecrlf', 'false'],
    ['submodule.recurse', 'false'],
  ];
  const git = bindGit(() => {
    assertPresent(checkout);
    return {
      cwd: checkout.path,
      env: { ...userEnv(), GIT_DIR: checkout.gitDir, GIT_WORK_TREE: checkout.path },
      config,
    };
  });

  const settings = new Map<string, string>();
  for (const entry of records(await git.bytes(['config', '--list', '-z']))) {
    const [key = '', value = 'true'] = entry.split('\n');
    settings.set(key, value);
  }
  for (const key of settings.keys()) {
    if (/^filter\..+\.(clean|smudge|process)$/.test(key)) config.push([key, '']);
    if (/^filter\..+\.required$/.test(key)) config.push([key, 'false']);
    if (/^hook\..+\.command$/.test(key)) config.push([key.replace(/command$/, 'enabled'), 'false']);
  }
  return { ...git, settings };
}

export const isOff = (git: UserGit, key: string): boolean => /^(false|no|off|0)$/i.test(git.settings.get(key) ?? '');

export function readIfPresent(file: string): string | null {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8').trimEnd() : null;
}

/** Every working tree of the repository. */
export function worktreesOf(checkout: Checkout, git: UserGit): Checkout[] {
  const { commonDir } = checkout;
  const linked = join(commonDir, 'worktrees');
  const all = (existsSync(linked) ? readdirSync(linked) : []).flatMap((name) => {
    const gitDir = join(linked, name);
    const dotGit = readIfPresent(join(gitDir, 'gitdir'));
    return dotGit ? { ...checkout, gitDir, path: dirname(resolve(gitDir, dotGit)) } : [];
  });
  if (git.settings.get('core.bare') !== 'true') {
    const top = git.settings.get('core.worktree') ?? (basename(commonDir) === '.git' ? '..' : '.');
    all.push({ ...checkout, gitDir: commonDir, path: resolve(commonDir, top) });
  }
  return [checkout, ...all.filter(({ gitDir }) => gitDir !== checkout.gitDir)];
}

/** Null when HEAD is detached. */
export async function currentBranch({ gitDir }: Checkout): Promise<string | null> {
  let head = readIfPresent(join(gitDir, 'HEAD')) ?? '';
  // A repository that keeps its refs in a reftable has only this stand-in for HEAD on disk.
  if (head.endsWith('/.invalid')) head = (await gitIn(gitDir).attempt(['symbolic-ref', 'HEAD'])).stdout.toString();
  return /refs\/heads\/(.+)/.exec(head)?.[1] ?? null;
}

/** The operations that detach HEAD, each with the file that names the branch it will return to. */
const DETACHING = { 'rebase-merge/head-name': 'rebase', 'rebase-apply/head-name': 'rebase', BISECT_START: 'bisect' };
const IN_PLACE = {
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  sequencer: 'cherry-pick or revert',
  'rebase-apply': '`git am`',
};

/** The operation that the user has under way on `branch` in this working tree. */
export async function operationOn(worktree: Checkout, branch: string | null): Promise<string | null> {
  for (const [file, operation] of Object.entries(DETACHING)) {
    const name = readIfPresent(join(worktree.gitDir, file));
    if (name !== null && (branch === null || name.replace(/^refs\/heads\//, '') === branch)) return operation;
  }
  if ((await currentBranch(worktree)) !== branch) return null;
  return Object.entries(IN_PLACE).find(([file]) => existsSync(join(worktree.gitDir, file)))?.[1] ?? null;
}

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Contents by path. Null removes the file. */
export type Files = Record<string, string | Uint8Array | null>;

export interface TestRepository {
  path: string;
  /** Runs git in the repository, and returns what it printed, trimmed. */
  git(...args: string[]): string;
  write(files: Files): void;
  read(path: string): string;
  /** Writes the files, commits everything, and returns the commit's id. */
  commit(message: string, files?: Files): string;
}

export interface RepositoryOptions {
  /** Where to make it. Default: a new temporary folder. */
  path?: string;
  /** False leaves the files uncommitted, in a repository with no commit. */
  commit?: boolean;
  /** False leaves `user.name` and `user.email` out of the repository's config. */
  identity?: boolean;
}

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_EDITOR: 'true',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** A new folder, removed when the running test ends. */
export function tempDir(): string {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'pawl-test-')));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

/** A real repository on `main` with the files in one commit, unaffected by the machine's git config. */
export function makeRepository(files: Files, options: RepositoryOptions = {}): TestRepository {
  const path = options.path ?? tempDir();

  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: path, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity }).trim();

  const write = (files: Files) => {
    for (const [name, content] of Object.entries(files)) {
      const file = join(path, name);
      if (content === null) {
        rmSync(file, { recursive: true });
      } else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
  };

  const commit = (message: string, files: Files = {}) => {
    write(files);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', message);
    return git('rev-parse', 'HEAD');
  };

  mkdirSync(path, { recursive: true });
  git('init', '--quiet', '--template=', '--initial-branch=main');
  if (options.identity !== false) {
    git('config', 'user.name', env.GIT_AUTHOR_NAME);
    git('config', 'user.email', env.GIT_AUTHOR_EMAIL);
  }
  if (options.commit === false) write(files);
  else commit('Start', files);

  return { path, git, write, commit, read: (name) => readFileSync(join(path, name), 'utf8') };
}

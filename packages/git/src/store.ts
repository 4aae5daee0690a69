import { existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bindGit, type Git, NO_CONFIG } from './git.ts';
import { createHistory, type History } from './history.ts';

/**
 * The bare repository behind a mirror. Most of its objects have no ref, so it is never collected: it is
 * deleted whole, and comes back empty at the next call.
 */
export interface Store extends Git {
  path: string;
  format: string;
  history: History;
}

interface StoreOptions {
  path: string;
  format: string;
  /** A local repository's git folder, whose objects are read in place instead of being copied. */
  borrow?: string;
  /** Runs before each call, and throws if the call cannot work. */
  check?: () => void;
}

export function openStore(options: StoreOptions): Store {
  const { path, format, check } = options;
  function ready(): string {
    check?.();
    if (!existsSync(join(path, 'HEAD'))) create(options);
    return path;
  }
  const git = bindGit(() => ({ cwd: ready(), env: { ...NO_CONFIG, GIT_DIR: path } }));
  return {
    ...git,
    format,
    history: createHistory(git),
    get path() {
      return ready();
    },
  };
}

/** Safe for two processes at once, and on a full disk: each file appears whole, and HEAD comes last. */
function create({ path, format, borrow }: StoreOptions): void {
  const once = (make: () => void) => {
    try {
      make();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  };
  const write = (name: string, content: string) => {
    const draft = join(path, `${name}.${process.pid}`);
    writeFileSync(draft, content);
    renameSync(draft, join(path, name));
  };

  for (const folder of ['objects/info', 'objects/pack', 'refs', 'scratch']) {
    mkdirSync(join(path, folder), { recursive: true, mode: 0o700 });
  }
  write(
    'config',
    `[core]\nrepositoryFormatVersion = 1\nbare = true\nquotePath = false\n[extensions]\nobjectFormat = ${format}\n` +
      '[gc]\nauto = 0\n[maintenance]\nauto = false\n',
  );
  if (borrow) {
    write('objects/info/alternates', `${join(borrow, 'objects')}\n`);
    // The link dangles unless the repository is a shallow clone.
    once(() => symlinkSync(join(borrow, 'shallow'), join(path, 'shallow')));
  }
  write('HEAD', 'ref: refs/heads/main\n');
}

/** Lends a private, empty folder. */
export async function withFolder<T>(parent: string, use: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(`${parent}/`);
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Lends the variables for a throwaway index that starts as `revision`, over an empty working tree. */
export function withIndex<T>(store: Store, revision: string, use: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  return withFolder(join(store.path, 'scratch'), async (folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_WORK_TREE: folder };
    await store.bytes(['read-tree', '--end-of-options', revision], { env });
    return use(env);
  });
}

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@pawl/proto';
import type { Checkout, UserGit } from './checkout.ts';
import { holdsEntry, look } from './files.ts';
import { type Config, records, terminated } from './git.ts';
import type { Mirror } from './mirror-api.ts';
import { expandTooFar, tooLarge } from './packs.ts';
import { addedCredentials } from './sensitive.ts';
import { type Store, withIndex } from './store.ts';
import { amend, changes, edits, MODE, read } from './trees.ts';
import { findWork } from './work.ts';

/**
 * The tree of the checkout as it stands, written only to the mirror. Ignored files, dependencies, nested
 * repositories and whatever adds a credential are left as they are in `head`.
 */
export async function snapshot(store: Store, checkout: Checkout, git: UserGit, head: string): Promise<string> {
  const objects = { GIT_OBJECT_DIRECTORY: join(store.path, 'objects') };
  const list = async (...args: string[]) => records(await git.bytes(args, { env: objects }));
  const others = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [statuses, untracked] = await Promise.all([
    list('diff-index', '-z', '--name-status', '--ignore-submodules', head),
    list(...others, '--directory'),
  ]);
  const listInside = (args: string[]) => list(...others, ...args);
  const { changed, added } = await findWork({ statuses, untracked, listInside });
  const files = added.filter((path) => !path.endsWith('/'));
  const sizes = files.map((path) => ({ path, size: look(checkout.path, path)?.stats.size ?? 0 }));
  if (expandTooFar(sizes)) throw new Fault('invalid', tooLarge(sizes));
  const paths = await withoutEncrypted(git, [...changed, ...files]);
  if (paths.length === 0) return amend(store, head, []);

  const whole = await withIndex(store, head, async ({ GIT_INDEX_FILE }) => {
    const config: Config = [
      ['core.splitIndex', 'false'],
      ['core.sparseCheckout', 'false'],
    ];
    const options = { env: { ...objects, GIT_INDEX_FILE }, config };
    const gone = paths.filter((path) => !isFile(checkout.path, path));
    const present = [...new Set(paths).difference(new Set(gone))];
    const update = (names: string[], ...flags: string[]) =>
      git.bytes(['update-index', ...flags, '-z', '--stdin'], { ...options, input: terminated(names, '\0') });
    await update(gone, '--force-remove');
    await update(present, '--add', '--remove', '--replace');
    return git.text(['write-tree'], options);
  });

  const reader: Pick<Mirror, 'changes' | 'read'> = {
    changes: (from, to, options) => changes(store, from, to, options?.matching),
    read: (...args) => read(store, ...args),
  };
  const credentials = await addedCredentials(reader, head, whole, await changes(store, head, whole));
  const secret = new Set(credentials.map(({ path }) => path));
  const restored = [];
  for (const { path, before, after } of await edits(store, head, whole)) {
    // With no filter running, an LFS file that was only touched would look rewritten.
    const modified = before.mode !== MODE.absent && after.mode !== MODE.absent;
    const untouched = modified && (await holdsEntry(checkout, git, before, lstatSync(join(checkout.path, path))));
    if (secret.has(path) || untouched) restored.push(before);
  }
  return amend(store, whole, restored);
}

/** Under git-crypt and the like, what is on disk is the plain text of a secret. */
async function withoutEncrypted(git: UserGit, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return paths;
  const fields = records(
    await git.bytes(['check-attr', '-z', '--stdin', 'filter'], { input: terminated(paths, '\0') }),
  );
  return paths.filter((_, index) => !fields[index * 3 + 2]?.includes('crypt'));
}

function isFile(root: string, path: string): boolean {
  const found = look(root, path);
  return found?.at === path && !found.stats.isDirectory();
}

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommitId } from '@pawl/proto';
import { failure, type Git, records } from './git.ts';
import type { Merge } from './mirror-api.ts';
import type { Store } from './store.ts';
import { graft, sizes } from './trees.ts';

export interface Identity {
  name: string;
  email: string;
  date?: string;
}

export const PAWL: Identity = { name: 'Pawl', email: 'pawl@localhost' };

export const objectId = (format: string, type: string, content: Uint8Array): string =>
  createHash(format).update(`${type} ${content.length}\0`).update(content).digest('hex');

export const emptyTree = (store: Store): string => objectId(store.format, 'tree', Buffer.alloc(0));

export const holds = async (git: Git, commit: string): Promise<boolean> =>
  (await sizes(git, [{ oid: `${commit}^{commit}` }])).size > 0;

/** A round's commit is a file of its own in the mirror, which can be seen without starting git. */
export const has = async (store: Store, commit: string): Promise<boolean> =>
  (CommitId.safeParse(commit).success &&
    existsSync(join(store.path, 'objects', commit.slice(0, 2), commit.slice(2)))) ||
  holds(store, commit);

export async function commit(store: Store, options: { tree: string; parents: string[]; message: string }, by = PAWL) {
  const env: NodeJS.ProcessEnv = {};
  for (const role of ['AUTHOR', 'COMMITTER']) {
    env[`GIT_${role}_NAME`] = by.name;
    env[`GIT_${role}_EMAIL`] = by.email;
    env[`GIT_${role}_DATE`] = by.date;
  }
  const parents = [...new Set(options.parents)];
  const input = `${options.message.replaceAll('\0', '').trim()}\n`;
  const args = ['commit-tree', ...parents.flatMap((parent) => ['-p', parent]), '--end-of-options', options.tree];
  const id = await store.text(args, { env, input });
  if (CommitId.safeParse(options.tree).success) store.history.add({ id, tree: options.tree, parents });
  return id;
}

/** Where a goal starts in a repository with no commit. */
export async function commitEmptyRoot(store: Store, by: Identity): Promise<string> {
  // Git imagines the empty tree in every repository, but a pack needs it written.
  const tree = await store.text(['hash-object', '-w', '-t', 'tree', '--stdin']);
  return commit(store, { tree, parents: [], message: 'Start the repository' }, by);
}

export const isEmptyRoot = async (store: Store, id: string): Promise<boolean> =>
  (await store.text(['cat-file', 'commit', id])).startsWith(`tree ${emptyTree(store)}\nauthor `);

export async function isAncestor(store: Store, ancestor: string, descendant: string): Promise<boolean> {
  if (ancestor === descendant || store.history.knowsAncestor(ancestor, descendant)) return true;
  const { exitCode, stderr } = await store.attempt(['merge-base', '--is-ancestor', '--', ancestor, descendant]);
  if (exitCode !== 0 && exitCode !== 1) throw failure('merge-base', stderr);
  return exitCode === 0;
}

export async function merge(store: Store, ours: string, theirs: string): Promise<Merge> {
  const flags = ['--write-tree', '--name-only', '--no-messages', '-z', '--allow-unrelated-histories'];
  const { ok, stdout, stderr } = await store.attempt(['merge-tree', ...flags, '--end-of-options', ours, theirs]);
  const [tree, ...paths] = records(stdout);
  if (!tree) throw failure('merge-tree', stderr);
  return ok ? { kind: 'merged', tree } : { kind: 'conflict', paths };
}

export async function revert(store: Store, options: { commit: string; onto: string; paths?: string[] }) {
  const { commit: base, onto, paths } = options;
  const undone = paths ? await graft(store, base, `${base}^`, paths) : `${base}^^{tree}`;
  // Two children of the reverted commit make it the base of their merge.
  const child = (tree: string) => commit(store, { tree, parents: [base], message: 'Revert' });
  return merge(store, ...(await Promise.all([child(`${onto}^{tree}`), child(undone)])));
}

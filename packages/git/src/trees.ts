import { posix } from 'node:path';
import { Fault } from '@pawl/proto';
import { complaint, type Git, type GitResult, records, terminated } from './git.ts';
import { ENTRY_BYTES, recalled, remembered } from './memory.ts';
import type { Bounded, Change, TreeEntry } from './mirror-api.ts';
import { type Store, withIndex } from './store.ts';

export const MODE = { absent: '000000', file: '100644', link: '120000', submodule: '160000' };

/** One path that differs between two trees. */
export interface Edit {
  path: string;
  before: TreeEntry;
  after: TreeEntry;
}

export const diffTree = (from: string, to: string, ...flags: string[]) => [
  ...['diff-tree', '-r', '-z', '--no-renames', ...flags],
  ...['--end-of-options', from, to, '--'],
];

function parseEdits(output: Buffer): Edit[] {
  const lines = output.toString().matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g);
  return Array.from(lines, ([, oldMode = '', mode = '', oldOid = '', oid = '', path = '']) => ({
    path,
    before: { path, mode: oldMode, oid: oldOid },
    after: { path, mode, oid },
  }));
}

/** A commit is asked about as its tree where that is known, since a round's tree is read before it has a commit. */
const question = (store: Store, verb: string, ...revisions: string[]) => ({
  repository: store.path,
  verb,
  about: revisions.map((revision) => store.history.treeOf(revision) ?? revision),
});

export const edits = (store: Store, from: string, to: string, ...flags: string[]): Promise<readonly Edit[]> =>
  remembered(
    question(store, ['edits', ...flags].join(' '), from, to),
    async () => parseEdits(await store.bytes(diffTree(from, to, ...flags))),
    ({ length }) => 2 * length * ENTRY_BYTES,
  );

export async function changes(store: Store, from: string, to: string, matching?: string): Promise<Change[]> {
  const found = await edits(store, from, to, ...(matching ? ['--text', `-G${matching}`] : []));
  return found.map(({ path, before, after }) => {
    if (before.mode === MODE.absent) return { path, status: 'added' };
    return { path, status: after.mode === MODE.absent ? 'deleted' : 'modified' };
  });
}

export async function diff(store: Store, from: string, to: string, maxBytes: number, paths: string[] = []) {
  const args = ['diff-tree', '-p', '--find-renames', '--end-of-options', from, to, '--', ...paths];
  const result = await store.attempt(args, { maxBytes });
  if (!result.ok) throw refusal(result);
  return bounded(result);
}

export async function grep(store: Store, revision: string, pattern: string, maxBytes: number, path?: string) {
  const tree = await treeOf(store, revision);
  // Git starts each line with the tree's id, which is dropped here and so must not use up the allowance.
  const prefix = `${tree}:`;
  const args = ['grep', '-n', '-I', '-E', '-e', pattern, tree, '--', ...(path ? [path] : [])];
  const result = await store.attempt(args, { maxBytes: maxBytes * prefix.length });
  if (!result.ok && result.exitCode !== 1) throw refusal(result);
  const lines = Buffer.from(result.stdout.toString().replaceAll(prefix, ''));
  return bounded({ stdout: lines.subarray(0, maxBytes), truncated: result.truncated || lines.length > maxBytes });
}

const refusal = ({ stderr }: GitResult) => new Fault('invalid', complaint(stderr));

/** Drops a character that the cut split. NUL is replaced because Postgres cannot store it. */
const bounded = ({ stdout, truncated }: Pick<GitResult, 'stdout' | 'truncated'>): Bounded => ({
  text: new TextDecoder().decode(stdout, { stream: truncated }).replaceAll('\0', '\uFFFD'),
  truncated,
});

export const treeOf = async (store: Store, revision: string): Promise<string> =>
  store.history.treeOf(revision) ?? store.text(['rev-parse', '--verify', '--end-of-options', `${revision}^{tree}`]);

interface Listing {
  entries: TreeEntry[];
  byPath: Map<string, TreeEntry>;
}

const lastListed = new WeakMap<Store, string>();

/** A tree's files, in order and by path. */
async function listingOf(store: Store, revision: string): Promise<Listing> {
  async function ask() {
    const byPath = (await amendLastListing(store, revision)) ?? (await readListing(store, revision));
    return { byPath, entries: [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1)) };
  }
  const listing = await remembered(question(store, 'list', revision), ask, ({ byPath }) => byPath.size * ENTRY_BYTES);
  lastListed.set(store, revision);
  return listing;
}

async function readListing(store: Store, revision: string): Promise<Listing['byPath']> {
  const byPath: Listing['byPath'] = new Map();
  for (const line of records(await store.bytes(['ls-tree', '-r', '-z', '--end-of-options', revision]))) {
    const tab = line.indexOf('\t');
    const path = line.slice(tab + 1);
    byPath.set(path, { path, mode: line.slice(0, 6), oid: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
  }
  return byPath;
}

/** One round's tree differs little from the last. That one may have gone with an earlier copy of the mirror. */
async function amendLastListing(store: Store, revision: string): Promise<Listing['byPath'] | undefined> {
  const last = lastListed.get(store);
  const earlier = last && recalled<Listing>(question(store, 'list', last));
  const changed = earlier && (await edits(store, last, revision).catch(() => undefined));
  // Names that are not UTF-8 can look alike.
  if (!changed || changed.some(({ path }) => path.includes('\uFFFD'))) return undefined;
  const byPath = new Map(earlier.byPath);
  for (const { path, after } of changed) {
    if (after.mode === MODE.absent) byPath.delete(path);
    else byPath.set(path, after);
  }
  return byPath;
}

export const list = async (store: Store, revision: string): Promise<readonly TreeEntry[]> =>
  (await listingOf(store, revision)).entries;

export async function read(store: Store, revision: string, path: string, maxBytes: number): Promise<Buffer | null> {
  const entry = (await listingOf(store, revision)).byPath.get(posix.normalize(path));
  if (!entry?.mode.startsWith('100')) return null;
  const { oid } = entry;
  const refuseLarger = (size: number) => {
    if (size > maxBytes) throw new Fault('invalid', `${path} is ${size} bytes, over the limit of ${maxBytes}.`);
  };
  async function ask() {
    const content = await store.bytes(['cat-file', 'blob', oid], { maxBytes: maxBytes + 1 });
    if (content.length > maxBytes) refuseLarger((await sizes(store, [{ oid }])).get(oid) ?? Infinity);
    return content;
  }
  const content = await remembered(question(store, 'blob', oid), ask, ({ length }) => length);
  refuseLarger(content.length);
  return content;
}

/** The sizes of those objects that exist. */
export async function sizes(git: Git, objects: { oid: string }[]): Promise<Map<string, number>> {
  if (objects.length === 0) return new Map();
  const input = terminated(objects.map(({ oid }) => oid));
  const lines = await git.text(['cat-file', '--batch-check=%(objectname) %(objectsize)', '--buffer'], { input });
  return new Map(Array.from(lines.matchAll(/^(\w+) (\d+)$/gm), ([, oid = '', size]) => [oid, Number(size)]));
}

/** The tree of `base` with these entries put in. One whose mode is `absent` is taken out. */
export async function amend(store: Store, base: string, entries: TreeEntry[]): Promise<string> {
  if (entries.length === 0) return treeOf(store, base);
  const lines = entries.map(({ mode, oid, path }) => `${mode} ${oid}\t${path}`);
  return withIndex(store, base, async (env) => {
    await store.bytes(['update-index', '-z', '--index-info'], { env, input: terminated(lines, '\0') });
    return store.text(['write-tree'], { env });
  });
}

export async function graft(store: Store, base: string, from: string, paths: string[]): Promise<string> {
  const wanted = new Set(paths.map((path) => posix.normalize(`${path}/`).slice(0, -1)));
  const chosen = (await edits(store, base, from)).filter(({ path }) => wanted.has('.') || isWithin(path, wanted));
  return amend(
    store,
    base,
    chosen.map(({ after }) => after),
  );
}

/** The folders above a path, outermost first. */
export const foldersOf = (path: string): string[] => Array.from(path.matchAll(/\//g), (at) => path.slice(0, at.index));

export const isWithin = (path: string, places: ReadonlySet<string>): boolean =>
  places.has(path) || foldersOf(path).some((folder) => places.has(folder));

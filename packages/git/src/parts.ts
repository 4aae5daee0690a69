import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { blobs } from './blobs.ts';
import type { Checkout } from './checkout.ts';
import { has, holds } from './commits.ts';
import { bindGit, NO_CONFIG, records, terminated } from './git.ts';
import type { TreeEntry } from './mirror-api.ts';
import { PACK } from './packs.ts';
import { type Store, withFolder, withIndex } from './store.ts';
import { amend, list, MODE } from './trees.ts';

/** A tree with the parts that git keeps elsewhere put in place: submodules' files, and LFS files' contents. */
interface Furnished {
  tree: string;
  submodules: string[];
}

interface Parts {
  entries: TreeEntry[];
  submodules: string[];
  missing: string[];
}

/** The Git LFS specification keeps a pointer under this size. */
export const POINTER_BYTES = 1024;

/** The SHA-256 of the content that an LFS pointer stands for. */
export const pointerTarget = (text: string): string | undefined =>
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:([0-9a-f]{64})\n/.exec(text)?.[1];

export async function furnish(store: Store, checkout: Checkout | null, tree: string): Promise<Furnished> {
  // Most repositories have neither kind of part, and are spared the search.
  const stocked = checkout && [join(checkout.path, '.gitmodules'), join(checkout.commonDir, 'lfs')].some(existsSync);
  if (!stocked) return { tree, submodules: [] };
  const { entries, submodules } = await findParts(store, checkout, tree, '');
  return { tree: await amend(store, tree, entries), submodules };
}

export async function missingParts(store: Store, checkout: Checkout | null, commit: string): Promise<string[]> {
  return (await findParts(store, checkout, commit, '')).missing;
}

type Source = Pick<Checkout, 'path' | 'commonDir'>;

async function findParts(store: Store, source: Source | null, revision: string, prefix: string): Promise<Parts> {
  const parts: Parts = { entries: [], submodules: [], missing: [] };
  const files = await list(store, revision);
  const lack = (what: string, remedy: string) =>
    parts.missing.push(
      `${what} is not in the sandbox. ${source ? `Run \`${remedy}\` in the checkout.` : 'Only a local checkout can provide it.'}`,
    );

  for (const { path, oid } of files.filter(({ mode }) => mode === MODE.submodule)) {
    const submodule = source && (await importSubmodule(store, join(source.path, path), oid));
    if (!submodule) {
      lack(`The submodule ${prefix}${path}`, 'git submodule update --init --recursive');
      continue;
    }
    const inside = `${prefix}${path}/`;
    const nested = await findParts(store, submodule, oid, inside);
    const own = (await list(store, oid)).map((entry) => ({ ...entry, path: inside + entry.path }));
    parts.entries = [...parts.entries, ...own, ...nested.entries];
    parts.submodules.push(prefix + path);
    parts.missing = [...parts.missing, ...nested.missing];
  }

  for (const { path, mode, target } of await findPointers(store, revision, files)) {
    const oid = source && (await importLarge(store, source, target));
    if (oid) parts.entries.push({ path: prefix + path, mode, oid });
    else lack(`The content of the LFS file ${prefix}${path}`, 'git lfs pull');
  }
  return parts;
}

async function findPointers(store: Store, revision: string, files: readonly TreeEntry[]) {
  if (!files.some(({ path }) => path.endsWith('.gitattributes'))) return [];
  const listed = await withIndex(store, revision, (env) =>
    store.bytes(['ls-files', '-z', ':(attr:filter=lfs)'], {
      env: { ...env, GIT_LITERAL_PATHSPECS: '0' },
      cwd: env.GIT_WORK_TREE,
    }),
  );
  const paths = new Set(records(listed));
  const marked = files.filter(({ path }) => paths.has(path));
  const targets = new Map<string, string | undefined>();
  const oids = marked.map(({ oid }) => oid);
  for await (const batch of blobs(store, oids, POINTER_BYTES)) {
    for (const [oid, content] of batch) targets.set(oid, pointerTarget(content.toString()));
  }
  return marked.flatMap((entry) => {
    const target = targets.get(entry.oid);
    return target ? [{ ...entry, target }] : [];
  });
}

/** Copies one commit of a submodule, without its history, from the checkout at `path`. */
async function importSubmodule(store: Store, path: string, commit: string): Promise<Source | null> {
  const git = bindGit(() => ({ env: { ...NO_CONFIG, GIT_DIR: join(path, '.git') } }));
  const located = await git.attempt(['rev-parse', '--path-format=absolute', '--git-common-dir']);
  if (!located.ok) return null;
  if (!(await has(store, commit))) {
    if (!(await holds(git, commit))) return null;
    const input = terminated([`--shallow ${commit}`, commit]);
    const pack = git.stream(PACK, { input });
    await store.bytes(['index-pack', '--stdin'], { input: pack });
  }
  return { path, commonDir: located.stdout.toString().trimEnd() };
}

/** Makes a blob of an LFS object, once: a note in the mirror remembers its id. */
async function importLarge(store: Store, source: Source, target: string): Promise<string | null> {
  const note = join(store.path, `lfs-${target}`);
  if (existsSync(note)) return readFile(note, 'utf8');
  const file = join(source.commonDir, 'lfs', 'objects', target.slice(0, 2), target.slice(2, 4), target);
  if (!existsSync(file)) return null;
  const oid = await store.text(['hash-object', '-w', '--no-filters', file]);
  await withFolder(join(store.path, 'scratch'), async (folder) => {
    await writeFile(join(folder, 'note'), oid);
    await rename(join(folder, 'note'), note);
  });
  return oid;
}

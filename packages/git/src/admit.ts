import { isUtf8 } from 'node:buffer';
import { Fault } from '@pawl/proto';
import { complaint } from './git.ts';
import type { Capture } from './mirror-api.ts';
import { expandTooFar, receive, tooLarge } from './packs.ts';
import type { Store } from './store.ts';
import { diffTree, type Edit, MODE, parseEdits, sizes } from './trees.ts';

/** About a million files. */
const LISTING_BYTES = 128 * 2 ** 20;

const refused = (reason: string): Capture => ({ kind: 'refused', reason });

export async function admit(store: Store, options: { pack: Buffer; tree: string; base: string }): Promise<Capture> {
  const { pack, tree, base } = options;
  let received: Map<string, number>;
  try {
    received = await receive(store, pack, ['tree', 'blob']);
  } catch (error) {
    if (error instanceof Fault && error.kind === 'invalid') return refused(error.message);
    throw error;
  }

  if (!(await isListable(store, tree))) {
    return refused('The project holds too many files. Delete what is generated, or add it to .gitignore.');
  }
  const listing = await store.attempt(diffTree(base, tree));
  if (!listing.ok) return refused(`The working tree could not be read: ${complaint(listing.stderr)}`);
  const edits = parseEdits(listing.stdout);
  if (edits.length === 0) return { kind: 'unchanged' };

  if (!isUtf8(listing.stdout)) {
    const path = edits.find(({ path }) => path.includes('\uFFFD'))?.path;
    return refused(`The name of ${path} is not valid UTF-8. Rename it if it is new, and otherwise leave it as it was.`);
  }
  const submodule = edits.find(({ before, after }) => [before.mode, after.mode].includes(MODE.submodule));
  if (submodule) {
    return refused(`${submodule.path} is a submodule, which belongs to another repository. Undo your changes to it.`);
  }

  const files = await writtenFiles(store, edits, received);
  if (expandTooFar(files)) return refused(tooLarge(files));
  return { kind: 'changed', tree };
}

/**
 * A few small trees can name each other into billions of paths. `ls-tree` prints as it goes, so it can be
 * stopped, whereas a diff gathers every path in memory first.
 */
async function isListable(store: Store, tree: string): Promise<boolean> {
  return !(await store.attempt(['ls-tree', '-r', '-t', '-z', tree], { maxBytes: LISTING_BYTES, discard: true }))
    .truncated;
}

/** One blob may be written under many names, so the pack's own size says too little. */
async function writtenFiles(store: Store, edits: Edit[], received: Map<string, number>) {
  const files = edits.map(({ after }) => after).filter(({ mode }) => mode !== MODE.absent);
  const older = await sizes(
    store,
    files.filter(({ oid }) => !received.has(oid)),
  );
  return files.map(({ path, oid }) => ({ path, size: received.get(oid) ?? older.get(oid) ?? Infinity }));
}

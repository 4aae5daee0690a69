import { isUtf8 } from 'node:buffer';
import { Fault } from '@pawl/proto';
import type { Capture } from './mirror-api.ts';
import { expandTooFar, receive, tooLarge } from './packs.ts';
import type { Store } from './store.ts';
import { diffTree, type Edit, edits, MODE, sizes } from './trees.ts';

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
  const changed = await edits(store, base, tree).catch((error: unknown) => {
    if (error instanceof Fault) return error;
    throw error;
  });
  if (changed instanceof Fault) return refused(`The working tree could not be read: ${changed.message}`);
  if (changed.length === 0) return { kind: 'unchanged' };

  const garbled = changed.find(({ path }) => path.includes('\uFFFD'))?.path;
  if (garbled && !isUtf8(await store.bytes(diffTree(base, tree)))) {
    return refused(
      `The name of ${garbled} is not valid UTF-8. Rename it if it is new, and otherwise leave it as it was.`,
    );
  }
  const submodule = changed.find(({ before, after }) => [before.mode, after.mode].includes(MODE.submodule));
  if (submodule) {
    return refused(`${submodule.path} is a submodule, which belongs to another repository. Undo your changes to it.`);
  }

  const files = await writtenFiles(store, changed, received);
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
async function writtenFiles(store: Store, changed: readonly Edit[], received: Map<string, number>) {
  const files = changed.map(({ after }) => after).filter(({ mode }) => mode !== MODE.absent);
  const older = await sizes(
    store,
    files.filter(({ oid }) => !received.has(oid)),
  );
  return files.map(({ path, oid }) => ({ path, size: received.get(oid) ?? older.get(oid) ?? Infinity }));
}

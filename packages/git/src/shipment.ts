import type { Checkout } from './checkout.ts';
import { terminated } from './git.ts';
import type { Commit } from './history.ts';
import type { Shipment } from './mirror-api.ts';
import { PACK, PACK_LISTED } from './packs.ts';
import { furnish } from './parts.ts';
import type { Store } from './store.ts';

/** History that would cost more than this stays behind. */
const HISTORY_BYTES = 32 * 2 ** 20;

export async function ship(
  store: Store,
  checkout: Checkout | null,
  options: { commit: string; others: string[]; held: string[] },
): Promise<Shipment> {
  const tips = [options.commit, ...options.others];
  const recent = (await Promise.all(tips.map(store.history.of))).flat();
  const tree = recent[0]?.tree ?? '';
  const { tree: furnished, submodules } = await furnish(store, checkout, tree);

  // What the sandbox claims to hold is only ever compared with ids that the mirror found itself.
  const held = new Set(options.held);
  const { needed = [], older = [] } = Object.groupBy(
    new Map(recent.map((commit) => [commit.id, commit])).values(),
    ({ id }) => (tips.includes(id) || held.has(id) ? 'needed' : 'older'),
  );
  const commits = (await isAffordable(store, older, needed)) ? [...needed, ...older] : needed;

  const ids = new Set(commits.map(({ id }) => id));
  const trees = new Set([...commits.map((commit) => commit.tree), furnished]);
  return {
    tree,
    furnished,
    submodules,
    held: [...ids, ...trees],
    shallow: commits.filter(({ parents }) => parents.some((parent) => !ids.has(parent))).map(({ id }) => id),
    pack: packOf(store, ids.difference(held), trees, held, furnished),
  };
}

function packOf(store: Store, commits: Set<string>, trees: Set<string>, held: Set<string>, furnished: string) {
  // After its own round a sandbox lacks only the commit, and no tree need be walked.
  if (trees.isSubsetOf(held))
    return commits.size > 0 ? store.stream(PACK_LISTED, { input: terminated([...commits]) }) : null;
  // Marked shallow, a commit brings its own tree and none of its parents.
  const wants = [...Array.from(commits, (id) => `--shallow ${id}`), ...commits];
  const haves = [...trees.intersection(held)].map((id) => `^${id}`);
  return store.stream(PACK, { input: terminated([...wants, furnished, ...haves]) });
}

/** False too when some of the history's objects are absent, as in a partial clone. */
async function isAffordable(store: Store, older: Commit[], needed: Commit[]): Promise<boolean> {
  if (older.length === 0) return true;
  const input = terminated([...older.map(({ tree }) => tree), ...needed.map(({ tree }) => `^${tree}`)]);
  const { ok, stdout } = await store.attempt(['rev-list', '--objects', '--disk-usage', '--stdin'], { input });
  return ok && Number(stdout.toString()) <= HISTORY_BYTES;
}

import { terminated } from './git.ts';
import type { Shipment } from './mirror-api.ts';
import type { Furnished } from './parts.ts';
import type { Store } from './store.ts';

/** How much history goes with each commit: enough for `git log` and `git blame` to be of use. */
const HISTORY_COMMITS = 50;
const HISTORY_BYTES = 32 * 2 ** 20;
const REMEMBERED_HISTORIES = 200;

interface Commit {
  id: string;
  tree: string;
  parents: string[];
}

export function createShipper(store: Store, furnish: (tree: string) => Promise<Furnished>) {
  // A goal asks for each of its failed attempts again in every round.
  const histories = new Map<string, Commit[]>();

  async function historyOf(tip: string): Promise<Commit[]> {
    const history = histories.get(tip) ?? (await readHistory(store, tip));
    if (histories.size >= REMEMBERED_HISTORIES) histories.clear();
    histories.set(tip, history);
    return history;
  }

  return async (options: { commit: string; others: string[]; held: string[] }): Promise<Shipment> => {
    const tips = [options.commit, ...options.others];
    const recent = (await Promise.all(tips.map(historyOf))).flat();
    const tree = recent[0]?.tree ?? '';
    const { tree: furnished, submodules } = await furnish(tree);

    // What the sandbox claims to hold is only ever compared with ids that the mirror found itself.
    const held = new Set(options.held);
    let commits = [...new Map(recent.map((commit) => [commit.id, commit])).values()];
    const [needed, older] = [commits.filter(isNeeded), commits.filter((commit) => !isNeeded(commit))];
    if (!(await isAffordable(store, older, needed))) commits = needed;

    const ids = new Set(commits.map(({ id }) => id));
    const trees = new Set([...commits.map((commit) => commit.tree), furnished]);
    const lacking = [...ids].filter((id) => !held.has(id));
    // Marked shallow, a commit brings its own tree and none of its parents.
    const wants = [...lacking.map((id) => `--shallow ${id}`), ...lacking, ...(held.has(furnished) ? [] : [furnished])];
    const haves = [...trees].filter((id) => held.has(id)).map((id) => `^${id}`);
    const input = terminated([...wants, ...haves]);
    return {
      tree,
      furnished,
      submodules,
      held: [...ids, ...trees],
      shallow: commits.filter(({ parents }) => parents.some((parent) => !ids.has(parent))).map(({ id }) => id),
      pack: wants.length
        ? store.stream(['pack-objects', '--revs', '--stdout', '--quiet', '--window=0'], { input })
        : null,
    };

    function isNeeded({ id }: Commit): boolean {
      return tips.includes(id) || held.has(id);
    }
  };
}

/** The tip comes first. `--pretty=raw` gives the true parents even where the repository is a shallow clone. */
async function readHistory(store: Store, tip: string): Promise<Commit[]> {
  const log = await store.text(['rev-list', `-n${HISTORY_COMMITS}`, '--pretty=raw', '--end-of-options', tip, '--']);
  const entries = log.matchAll(/(?:^|\n)commit (\w+).*\ntree (\w+)((?:\nparent \w+)*)/g);
  return Array.from(entries, ([, id = '', tree = '', parents = '']) => ({
    id,
    tree,
    parents: parents.split('\nparent ').slice(1),
  }));
}

/** False too when some of the history's objects are absent, as in a partial clone. */
async function isAffordable(store: Store, older: Commit[], needed: Commit[]): Promise<boolean> {
  if (older.length === 0) return true;
  const input = terminated([...older.map(({ tree }) => tree), ...needed.map(({ tree }) => `^${tree}`)]);
  const { ok, stdout } = await store.attempt(['rev-list', '--objects', '--disk-usage', '--stdin'], { input });
  return ok && Number(stdout.toString()) <= HISTORY_BYTES;
}

import { LRUCache } from 'lru-cache';
import type { Git } from './git.ts';

/** Enough for `git log` and `git blame` to be of use. */
const RECENT_COMMITS = 50;
const REMEMBERED = 200;

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
}

/** Commits' recent histories. They never change, and each round asks about the same few, so they are remembered. */
export interface History {
  /** The tip comes first. */
  of(tip: string): Promise<Commit[]>;
  add(commit: Commit): void;
  /** Undefined when it is not known without asking git. */
  treeOf(commit: string): string | undefined;
  /** False also when it is not known without asking git. */
  knowsAncestor(ancestor: string, tip: string): boolean;
}

export function createHistory(git: Git): History {
  const known = new LRUCache<string, Commit[]>({ max: REMEMBERED });

  function remember(commits: Commit[]): Commit[] {
    if (commits[0]) known.set(commits[0].id, commits);
    return commits;
  }

  return {
    of: async (tip) => known.get(tip) ?? remember(await read(git, tip)),
    add(commit) {
      const [parent = '', ...others] = commit.parents;
      const earlier = known.get(parent);
      if (earlier && others.length === 0) remember([commit, ...earlier].slice(0, RECENT_COMMITS));
    },
    treeOf: (commit) => known.get(commit)?.[0]?.tree,
    knowsAncestor: (ancestor, tip) => known.get(tip)?.some(({ id }) => id === ancestor) ?? false,
  };
}

/** `--pretty=raw` gives the true parents even where the repository is a shallow clone. */
async function read(git: Git, tip: string): Promise<Commit[]> {
  const log = await git.text(['rev-list', `-n${RECENT_COMMITS}`, '--pretty=raw', '--end-of-options', tip, '--']);
  const entries = log.matchAll(/(?:^|\n)commit (\w+).*\ntree (\w+)((?:\nparent \w+)*)/g);
  return Array.from(entries, ([, id = '', tree = '', parents = '']) => ({
    id,
    tree,
    parents: parents.split('\nparent ').slice(1),
  }));
}

/** What a repository's past says about its files: which changed for what reason, and which change together. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Mirror } from '@pawl/git';
import { type Query, rarity, search } from './search.ts';
import { add, relative } from './tally.ts';
import { type Terms, termsOf } from './terms.ts';

interface Commit {
  /** Of its message. */
  terms: Terms;
  paths: string[];
}

/** Newest first, so that a commit's index is its age. */
export type History = Commit[];
type ByPath = Map<string, number>;

const MAX_COMMITS = 2000;
/** A commit that changes more is a sweep, and says nothing about any one file. */
const MAX_PATHS = 30;
const MESSAGE_CHARS = 1000;
const COMMITS_A_BREATH = 100;
/** The ages, in commits, at which a commit counts half as much as the newest. */
const HALF_AT = { similar: 200, recent: 5 };

const lastRead = new WeakMap<Mirror, { tip: string; history: History }>();

/** `tip` and its ancestors, and never another commit. Reads only those that are new since the mirror's last tip. */
export async function historyOf(mirror: Mirror, tip: string): Promise<History> {
  const last = lastRead.get(mirror);
  if (last?.tip === tip) return last.history;
  const known = last && (await mirror.has(last.tip)) && (await mirror.isAncestor(last.tip, tip)) ? last : undefined;

  const added: History = [];
  for (const [age, { message, paths }] of (
    await mirror.log(tip, { count: MAX_COMMITS, since: known?.tip })
  ).entries()) {
    if (age % COMMITS_A_BREATH === 0) await breathe();
    added.push({ terms: termsOf(message.slice(0, MESSAGE_CHARS)), paths: paths.length > MAX_PATHS ? [] : paths });
  }
  const history = [...added, ...(known?.history ?? [])].slice(0, MAX_COMMITS);
  lastRead.set(mirror, { tip, history });
  return history;
}

/** Each commit lends its weight to its files, and less to each where there are many. */
function lend(history: History, weightOf: (commit: Commit, age: number) => number): ByPath {
  const totals: ByPath = new Map();
  for (const [age, commit] of history.entries()) {
    const share = weightOf(commit, age) / Math.sqrt(commit.paths.length);
    if (share > 0) for (const path of commit.paths) add(totals, path, share);
  }
  return totals;
}

export const changedOften = (history: History): ByPath => lend(history, () => 1);

export const changedLately = (history: History): ByPath => lend(history, (_, age) => 1 / (1 + age / HALF_AT.recent));

/** By commits whose messages resemble the query. The cube keeps many faint likenesses from outweighing a close one. */
export async function changedForTheLike(history: History, query: Query): Promise<ByPath> {
  const telling = history.filter(({ paths }) => paths.length > 0);
  const scores = new Map<Commit, number>();
  for (const { weight, hits } of await search(telling, query)) {
    const worth = weight * rarity(hits.length, telling.length);
    for (const { document, frequency } of hits) add(scores, document, worth * frequency);
  }
  const likeness = relative(scores);
  return lend(history, (commit, age) => (likeness.get(commit) ?? 0) ** 3 / (1 + age / HALF_AT.similar));
}

/** For each other file, the share of this one's commits that changed it too. A few commits prove little. */
export function changedWith(history: History, path: string): ByPath {
  const commits = history.filter(({ paths }) => paths.includes(path));
  const shares: ByPath = new Map();
  for (const other of commits.flatMap(({ paths }) => paths)) {
    if (other !== path) add(shares, other, 1 / (commits.length + 2));
  }
  return shares;
}

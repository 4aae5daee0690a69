/** All that a commit's map needs and that no objective changes, so that it can be made while the commit is checked. */
import { posix } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Mirror } from '@pawl/git';
import { LRUCache } from 'lru-cache';
import { type Graph, type GraphFile, graphOf } from './graph.ts';
import { historyOf } from './history.ts';
import { linksOf } from './links.ts';
import { termsOfWord, wordsOf } from './terms.ts';

export type Survey = Awaited<ReturnType<typeof make>>;

/** By commit. Its size is counted in files, and has room for two of the largest graphs. */
const surveys = new LRUCache<string, Survey, Mirror>({
  maxSize: 65_000,
  sizeCalculation: ({ graph }) => graph.length + 1,
  ttl: 3_600_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: (commit, _stale, { context }) => make(context, commit),
});

export const survey = (mirror: Mirror, commit: string): Promise<Survey> =>
  surveys.forceFetch(commit, { context: mirror });

async function make(mirror: Mirror, commit: string) {
  const [graph, history] = await Promise.all([graphOf(mirror, commit), historyOf(mirror, commit)]);
  const files = new Map(graph.map((file) => [file.path, file]));
  const index = { fileName: indexBy(graph, (path) => posix.parse(path).name), folder: indexBy(graph, posix.dirname) };
  await breathe();
  return { graph, history, files, index, neighboursOf: linksOf(graph) };
}

/** For each term, the files that have it in one part of their path. */
function indexBy(graph: Graph, partOf: (path: string) => string): Map<number, GraphFile[][]> {
  const index = new Map<number, GraphFile[][]>();
  for (const [text, files] of Map.groupBy(graph, ({ path }) => partOf(path))) {
    for (const term of new Set(wordsOf(text).flatMap(termsOfWord))) {
      if (!index.get(term)?.push(files)) index.set(term, [files]);
    }
  }
  return index;
}

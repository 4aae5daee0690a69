/** Words find the files that a text is about, and the graph's edges add their neighbours. */
import { posix } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Graph, GraphFile } from './graph.ts';
import { isTest, languageOf } from './languages.ts';
import { linksOf } from './links.ts';
import type { Definition } from './readings.ts';
import { add, bestFirst } from './tally.ts';
import { countOf, termsOfWord, wordsOf } from './terms.ts';

export interface Ranked {
  path: string;
  /** Those that share words with the texts, closest first. */
  definitions(): Definition[];
}

interface Hit {
  file: GraphFile;
  count: number;
  isDefined: boolean;
}

type Scores = Map<GraphFile, number>;
/** Weights by term. */
type Query = Map<number, number>;

// The weights were fitted to real commits, as docs/code-graph.md describes.
const BM25 = { k1: 1.5, b: 0.9 };
const REPETITION = 0.7;
const WHOLE_IDENTIFIER = 3.5;
const FOUND_IN = { definition: 0.3, fileName: 3.5, folder: 1.5 };
const KIND = { test: 0.8, prose: 0.85 };
const LINK = { imports: 0.08, references: 0.03, users: 0.07, tests: 0.3, siblings: 0.05 };
const SEEDS = 5;

const MAX_TERMS = 200;
const FILES_A_BREATH = 500;

/** Each text has an equal say, so a long failure does not drown a short objective. */
export async function rank(graph: Graph, texts: string[]): Promise<Ranked[]> {
  const index = indexPaths(graph);
  const scores: Scores = new Map();
  const telling: Query = new Map();
  for (const text of texts) {
    const matches = await match(graph, index, queryOf(text), telling);
    const best = matches.values().reduce((most, score) => Math.max(most, score), 0);
    for (const [file, score] of matches) add(scores, file, score / best);
  }
  await spread(graph, scores);
  return bestFirst(scores).map(([file]) => ({ path: file.path, definitions: () => closest(file, telling) }));
}

function queryOf(text: string): Query {
  const counts: Query = new Map();
  for (const word of wordsOf(text)) {
    const [whole = 0, ...parts] = termsOfWord(word);
    if (parts.length > 1) add(counts, whole, WHOLE_IDENTIFIER);
    for (const part of parts) add(counts, part, 1);
    if (counts.size >= MAX_TERMS) break;
  }
  return new Map(counts.entries().map(([term, count]) => [term, count ** REPETITION]));
}

/** For each term, the files that have it in their name, and those that have it in a folder above them. */
function indexPaths(graph: Graph) {
  const indexBy = (label: (path: string) => string) => {
    const index = new Map<number, GraphFile[][]>();
    for (const [text, files] of Map.groupBy(graph, ({ path }) => label(path))) {
      for (const term of new Set(wordsOf(text).flatMap(termsOfWord))) {
        if (!index.get(term)?.push(files)) index.set(term, [files]);
      }
    }
    return index;
  };
  return { fileName: indexBy((path) => posix.parse(path).name), folder: indexBy(posix.dirname) };
}

/** BM25 over the text, with more for a term in a definition or the path. Notes each term's worth in `telling`. */
async function match(graph: Graph, index: ReturnType<typeof indexPaths>, query: Query, telling: Query) {
  const { k1, b } = BM25;
  const averageLength = graph.reduce((sum, { terms }) => sum + terms.length, 0) / graph.length;
  const scores: Scores = new Map();
  for (const { term, weight, hits } of await search(graph, query)) {
    await breathe();
    const worth = (files: number) => weight * Math.log(1 + (graph.length - files + 0.5) / (files + 0.5));
    const inText = worth(hits.length);
    add(telling, term, inText);
    for (const { file, count, isDefined } of hits) {
      const frequency = (count * (k1 + 1)) / (count + k1 * (1 - b + (b * file.terms.length) / averageLength));
      add(scores, file, inText * (frequency + (isDefined ? FOUND_IN.definition : 0)));
    }
    for (const place of ['fileName', 'folder'] as const) {
      const files = index[place].get(term)?.flat() ?? [];
      const inPath = FOUND_IN[place] * worth(Math.max(files.length, hits.length));
      for (const file of files) add(scores, file, inPath);
    }
  }
  for (const [file, score] of scores) {
    scores.set(file, score * (isTest(file.path) ? KIND.test : 1) * (languageOf(file.path) ? 1 : KIND.prose));
  }
  return scores;
}

/** A file at a time, so that its terms are fetched from memory once. */
async function search(graph: Graph, query: Query) {
  const results = Array.from(query, ([term, weight]) => ({ term, weight, hits: [] as Hit[] }));
  for (const [index, file] of graph.entries()) {
    if (index % FILES_A_BREATH === 0) await breathe();
    for (const { term, hits } of results) {
      const count = countOf(file.terms, term);
      if (count > 0) hits.push({ file, count, isDefined: countOf(file.defined, term) > 0 });
    }
  }
  return results;
}

/** The best few files lend to their neighbours, and less to each where there are many. */
async function spread(graph: Graph, scores: Scores): Promise<void> {
  await breathe();
  const neighboursOf = linksOf(graph);
  for (const [place, [seed, score]] of bestFirst(scores).slice(0, SEEDS).entries()) {
    await breathe();
    const neighbours = neighboursOf(seed);
    for (const kind of Object.keys(LINK) as (keyof typeof LINK)[]) {
      const files = neighbours[kind].filter((file) => file !== seed);
      const crowd = kind === 'tests' ? files.length : files.length ** 0.25;
      for (const file of files) add(scores, file, (score * LINK[kind]) / (place + 1) / crowd);
    }
  }
}

function closest({ definitions }: GraphFile, telling: Query): Definition[] {
  const scores = new Map<Definition, number>();
  for (const definition of definitions) {
    const terms = termsOfWord(definition.name);
    const shared = terms.reduce((sum, term) => sum + (telling.get(term) ?? 0), 0);
    if (shared > 0) scores.set(definition, shared / Math.sqrt(terms.length));
  }
  return bestFirst(scores).map(([definition]) => definition);
}

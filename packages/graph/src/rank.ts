/** Words and history find the files that a text is about, and the best of those add their neighbours. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { GraphFile } from './graph.ts';
import { changedForTheLike, changedLately, changedOften, changedWith } from './history.ts';
import { languageOf } from './languages.ts';
import type { Definition } from './readings.ts';
import { type Query, queryOf, rarity, search } from './search.ts';
import type { Survey } from './survey.ts';
import { add, bestFirst, relative } from './tally.ts';
import { countOf, termsOfWord } from './terms.ts';

export interface Ranked {
  path: string;
  /** Those that share words with the texts, closest first. */
  definitions(): Definition[];
}

/** By path. */
type Scores = Map<string, number>;

// A score is the log of a file's odds of being changed. The weights were fitted as docs/code-graph.md describes.
const WORDS = 4.4;
const CODE = 0.9;
/** A file that changes all the time has similar and recent commits by chance, which `often` takes back. */
const PAST = { similar: 0.8, lately: 0.4, often: -0.65 };
const TOGETHER = 2.2;
const LINK = { imports: 0.2, references: 0.2, users: 0.2, tests: 0.7, siblings: 0.5 };
const FOUND_IN = { definition: 0.3, fileName: 3.5, folder: 1.5 };
/** The share of the busiest file's history below which a file's own hardly counts. */
const FAINT = 0.02;
const SEEDS = 5;

/** Each text has an equal say, so a long failure does not drown a short objective. */
export async function rank(survey: Survey, texts: string[]): Promise<Ranked[]> {
  const { files, history } = survey;
  const telling: Query = new Map();
  const present = (totals: Scores) => relative(new Map(totals.entries().filter(([path]) => files.has(path))));
  const words: Scores = new Map();
  const similar: Scores = new Map();
  for (const query of texts.map(queryOf)) {
    for (const [path, share] of relative(await match(survey, query, telling))) add(words, path, share);
    for (const [path, share] of present(await changedForTheLike(history, query))) add(similar, path, share);
  }

  const scores: Scores = new Map();
  for (const [path, share] of relative(words)) add(scores, path, WORDS * share);
  const past = { similar, lately: changedLately(history), often: changedOften(history) };
  for (const kind of keysOf(PAST)) {
    for (const [path, share] of present(past[kind])) add(scores, path, PAST[kind] * Math.log1p(share / FAINT));
  }
  const best = (): GraphFile[] => {
    const withKind = scores.entries().map(([path, score]) => [path, score + (languageOf(path) ? CODE : 0)] as const);
    return bestFirst(new Map(withKind)).flatMap(([path]) => files.get(path) ?? []);
  };
  await spread(survey, best().slice(0, SEEDS), scores);
  return best().map((file) => ({ path: file.path, definitions: () => closest(file, telling) }));
}

const keysOf = <Key extends string>(weights: Record<Key, number>) => Object.keys(weights) as Key[];

/** BM25 over the text, with more for a term in a definition or the path. Notes each term's worth in `telling`. */
async function match({ graph, index }: Survey, query: Query, telling: Query) {
  const scores: Scores = new Map();
  for (const { term, weight, hits } of await search(graph, query)) {
    await breathe();
    const worth = (files: number) => weight * rarity(files, graph.length);
    const inText = worth(hits.length);
    add(telling, term, inText);
    for (const { document: file, frequency } of hits) {
      add(scores, file.path, inText * (frequency + (countOf(file.defined, term) > 0 ? FOUND_IN.definition : 0)));
    }
    for (const place of ['fileName', 'folder'] as const) {
      const files = index[place].get(term)?.flat() ?? [];
      const inPath = FOUND_IN[place] * worth(Math.max(files.length, hits.length));
      for (const { path } of files) add(scores, path, inPath);
    }
  }
  return scores;
}

/** The best few files lend to those that change with them and to their neighbours, less to each where there are many. */
async function spread({ history, neighboursOf }: Survey, seeds: GraphFile[], scores: Scores): Promise<void> {
  const together: Scores = new Map();
  for (const [place, seed] of seeds.entries()) {
    await breathe();
    for (const [path, share] of changedWith(history, seed.path)) add(together, path, share / (place + 1));
    const neighbours = neighboursOf(seed);
    for (const kind of keysOf(LINK)) {
      const files = neighbours[kind].filter((file) => file !== seed);
      const crowd = kind === 'tests' ? files.length : files.length ** 0.25;
      for (const { path } of files) add(scores, path, LINK[kind] / (place + 1) / crowd);
    }
  }
  for (const [path, share] of together) add(scores, path, TOGETHER * Math.sqrt(share));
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

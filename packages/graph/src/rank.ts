/** Words and history find the files that a text is about, and the best of those add their neighbours. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Graph, GraphFile } from './graph.ts';
import { changedForTheLike, changedLately, changedOften, changedWith } from './history.ts';
import type { Definition } from './readings.ts';
import { type Query, queryOf, rarity, search } from './search.ts';
import type { Survey } from './survey.ts';
import { add, bestFirst } from './tally.ts';
import { countOf, termsOfWord } from './terms.ts';

export interface Ranked {
  path: string;
  /** Those that share words with the texts, closest first. */
  definitions(): Definition[];
}

/** By a file's place in the graph. */
type Scores = Float64Array;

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
export async function rank(survey: Survey, texts: string[]): Promise<Iterable<Ranked>> {
  const { graph, history } = survey;
  const telling: Query = new Map();
  const [words, similar, scores] = [blank(survey), blank(survey), blank(survey)];
  for (const query of texts.map(queryOf)) {
    addShares(words, await match(survey, query, telling));
    addShares(similar, byPlace(survey, await changedForTheLike(history, query)));
  }

  addShares(scores, words, (share) => WORDS * share);
  const past = {
    similar,
    lately: byPlace(survey, changedLately(history)),
    often: byPlace(survey, changedOften(history)),
  };
  for (const kind of keysOf(PAST)) addShares(scores, past[kind], (share) => PAST[kind] * Math.log1p(share / FAINT));
  await spread(survey, [...best(graph, scores).take(SEEDS)], scores);
  return best(graph, scores).map((file) => ({ path: file.path, definitions: () => closest(file, telling) }));
}

const keysOf = <Key extends string>(weights: Record<Key, number>) => Object.keys(weights) as Key[];

const blank = ({ graph }: Survey): Scores => new Float64Array(graph.length);

function credit(scores: Scores, { place }: GraphFile, amount: number): void {
  scores[place] = (scores[place] ?? 0) + amount;
}

/** Leaves out the files that the commit no longer has. */
function byPlace(survey: Survey, totals: Map<string, number>): Scores {
  const scores = blank(survey);
  for (const [path, total] of totals) {
    const file = survey.files.get(path);
    if (file) credit(scores, file, total);
  }
  return scores;
}

/** Adds what each total is worth, as a share of the greatest. */
function addShares(scores: Scores, totals: Scores, worth = (share: number) => share): void {
  const greatest = totals.reduce((most, total) => Math.max(most, total), 0);
  totals.forEach((total, place) => {
    if (total > 0) scores[place] = (scores[place] ?? 0) + worth(total / greatest);
  });
}

/** The files that anything speaks for or against, best first. */
function best(graph: Graph, scores: Scores) {
  const scored = graph.filter(({ place }) => scores[place] !== 0);
  const totals = scores.map((score, place) => score + (graph[place]?.isCode ? CODE : 0));
  return scored.sort((a, b) => (totals[b.place] ?? 0) - (totals[a.place] ?? 0)).values();
}

/** BM25 over the text, with more for a term in a definition or the path. Notes each term's worth in `telling`. */
async function match(survey: Survey, query: Query, telling: Query): Promise<Scores> {
  const { graph, index } = survey;
  const scores = blank(survey);
  for (const { term, weight, hits } of await search(graph, query)) {
    await breathe();
    const worth = (files: number) => weight * rarity(files, graph.length);
    const inText = worth(hits.length);
    add(telling, term, inText);
    for (const { document: file, frequency } of hits) {
      credit(scores, file, inText * (frequency + (countOf(file.defined, term) > 0 ? FOUND_IN.definition : 0)));
    }
    for (const part of ['fileName', 'folder'] as const) {
      const files = index[part].get(term)?.flat() ?? [];
      const inPath = FOUND_IN[part] * worth(Math.max(files.length, hits.length));
      for (const file of files) credit(scores, file, inPath);
    }
  }
  return scores;
}

/** The best few files lend to those that change with them and to their neighbours, less to each where there are many. */
async function spread({ files, history, neighboursOf }: Survey, seeds: GraphFile[], scores: Scores): Promise<void> {
  const together = new Map<string, number>();
  for (const [standing, seed] of seeds.entries()) {
    await breathe();
    for (const [path, share] of changedWith(history, seed.path)) add(together, path, share / (standing + 1));
    const neighbours = neighboursOf(seed);
    for (const kind of keysOf(LINK)) {
      const others = neighbours[kind].filter((file) => file !== seed);
      const crowd = kind === 'tests' ? others.length : others.length ** 0.25;
      for (const file of others) credit(scores, file, LINK[kind] / (standing + 1) / crowd);
    }
  }
  for (const [path, share] of together) {
    const file = files.get(path);
    if (file) credit(scores, file, TOGETHER * Math.sqrt(share));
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

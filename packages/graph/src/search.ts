/** BM25, over anything that has terms. */
import { setImmediate as breathe } from 'node:timers/promises';
import { add } from './tally.ts';
import { countOf, type Terms, termsOfWord, wordsOf } from './terms.ts';

/** Weights by term. */
export type Query = Map<number, number>;

const K1 = 1.5;
const B = 0.9;
const REPETITION = 0.7;
const WHOLE_IDENTIFIER = 3.5;
const MAX_TERMS = 200;
const DOCUMENTS_A_BREATH = 500;

export function queryOf(text: string): Query {
  const counts: Query = new Map();
  for (const word of wordsOf(text)) {
    const [whole = 0, ...parts] = termsOfWord(word);
    if (parts.length > 1) add(counts, whole, WHOLE_IDENTIFIER);
    for (const part of parts) add(counts, part, 1);
    if (counts.size >= MAX_TERMS) break;
  }
  return new Map(counts.entries().map(([term, count]) => [term, count ** REPETITION]));
}

export const rarity = (having: number, all: number): number => Math.log(1 + (all - having + 0.5) / (having + 0.5));

/** For each term, the documents that have it. A document at a time, so that its terms are fetched from memory once. */
export async function search<Document extends { terms: Terms }>(documents: Document[], query: Query) {
  const averageLength = documents.reduce((sum, { terms }) => sum + terms.length, 0) / documents.length;
  const results = Array.from(query, ([term, weight]) => ({
    term,
    weight,
    hits: [] as { document: Document; frequency: number }[],
  }));
  for (const [index, document] of documents.entries()) {
    if (index % DOCUMENTS_A_BREATH === 0) await breathe();
    const damping = K1 * (1 - B + (B * document.terms.length) / averageLength);
    for (const { term, hits } of results) {
      const count = countOf(document.terms, term);
      if (count > 0) hits.push({ document, frequency: (count * (K1 + 1)) / (count + damping) });
    }
  }
  return results;
}

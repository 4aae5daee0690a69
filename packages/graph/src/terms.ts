/** The words of a text, kept as hashes so that a large repository's fit in a few megabytes. */
import { stemmer } from 'stemmer';
import { add } from './tally.ts';

/** In ascending order. Each entry is a term's hash, followed by `COUNT_BITS` that say how often it occurs. */
export type Terms = Uint32Array;

const COUNT_BITS = 6;
const MAX_COUNT = 2 ** COUNT_BITS - 1;
const MAX_WORD_CHARS = 100;
const WORDS_REMEMBERED = 100_000;

/** The ranges hold the world's alphabets. They match several times faster than `\p{L}`. */
const WORD = /[\w$\u00c0-\u1fff\u3040-\ud7ff]+/g;
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\p{N}+/gu;

/** FNV-1a. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> COUNT_BITS;
}

/** The term for an identifier exactly as it is spelled, which no stem shares. */
export const nameTerm = (name: string): number => hash(`=${name}`);

const remembered = new Map<string, number[]>();

/** `parseHeaders` is itself, and also "pars" and "header". */
export function termsOfWord(word: string): number[] {
  let terms = remembered.get(word);
  if (terms) return terms;
  if (word.length > MAX_WORD_CHARS) return [nameTerm(word)];
  const parts = word.match(PART) ?? [];
  terms = [nameTerm(word), ...parts.map((part) => hash(stemmer(part)))];
  if (remembered.size >= WORDS_REMEMBERED) remembered.clear();
  // A match is a view of its text, and would keep the whole file alive.
  remembered.set(structuredClone(word), terms);
  return terms;
}

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

export function termsOf(text: string): Terms {
  const words = new Map<string, number>();
  for (const word of wordsOf(text)) add(words, word, 1);
  const counts = new Map<number, number>();
  for (const [word, count] of words) {
    for (const term of termsOfWord(word)) add(counts, term, count);
  }
  const terms = new Uint32Array(counts.size);
  let index = 0;
  for (const [term, count] of counts) terms[index++] = (term << COUNT_BITS) | Math.min(count, MAX_COUNT);
  return terms.sort();
}

export function countOf(terms: Terms, term: number): number {
  let low = 0;
  let high = terms.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const entry = terms[middle] ?? 0;
    if (entry >>> COUNT_BITS === term) return entry & MAX_COUNT;
    if (entry >>> COUNT_BITS < term) low = middle + 1;
    else high = middle;
  }
  return 0;
}

export const distinct = (terms: Terms): Uint32Array => terms.map((entry) => entry >>> COUNT_BITS);

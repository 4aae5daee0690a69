/** The searches that the map has to beat. Both ignore case, split identifiers, and read paths as well as text. */
import type { Mirror } from '../../packages/git/src/index.ts';

const wordsOf = (text: string) =>
  (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());

const known = new Map();

export async function documentsOf(mirror: Mirror, files) {
  const keyOf = ({ oid, path }) => oid + path;
  const unread = Map.groupBy(
    files.filter((file) => !known.has(keyOf(file))),
    ({ oid }) => oid,
  );
  for await (const batch of mirror.blobs([...unread.keys()], Infinity)) {
    for (const [oid, bytes] of batch) {
      for (const { path } of unread.get(oid)) {
        const words = wordsOf(`${path} ${bytes.includes(0) ? '' : bytes}`);
        const counts = new Map();
        for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
        known.set(keyOf({ oid, path }), { path, counts, length: words.length });
      }
    }
  }
  return files.map((file) => known.get(keyOf(file)));
}

function search(documents, query, weigh) {
  const scores = new Map();
  for (const word of new Set(wordsOf(query))) {
    const hits = documents.filter(({ counts }) => counts.has(word));
    const rarity = Math.log(1 + (documents.length - hits.length + 0.5) / (hits.length + 0.5));
    for (const { path, counts, length } of hits) {
      scores.set(path, (scores.get(path) ?? 0) + weigh(rarity, counts.get(word), length));
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([path]) => path);
}

/** Files by how many of the words they have, rare words counting for more. */
export const grep = (documents, query) => search(documents, query, (rarity) => rarity);

/** With the usual k1 = 1.2 and b = 0.75. */
export function bm25(documents, query) {
  const average = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  return search(
    documents,
    query,
    (rarity, count, length) => (rarity * count) / (count + 1.2 * (0.25 + (0.75 * length) / average)),
  );
}

import { Readable } from 'node:stream';
import type { Mirror, TreeEntry } from '@pawl/git';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { languageOf } from './languages.ts';
import { MAX_SOURCE_BYTES, read, sourceText } from './reader.ts';
import type { Facts } from './readings.ts';

export interface GraphFile extends Facts {
  path: string;
  oid: string;
  /** Its index in the graph. */
  place: number;
  isCode: boolean;
}

export type Graph = GraphFile[];

const MAX_FILES = 30_000;
const CACHE_BYTES = 128 * 1024 * 1024;
const NOT_THE_PROJECTS =
  /(^|\/)(node_modules|vendor|third_party)\/|\.(min\.js|map|lock|svg|png|jpe?g|gif)$|-lock\.\w+$/;

const UNREADABLE: Facts = { definitions: [], imports: [], terms: new Uint32Array(), defined: new Uint32Array() };

/** A blob's id is its content, so an entry is never stale, and serves every commit and repository that has the blob. */
const cache = new LRUCache<string, Facts>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ definitions, imports, terms, defined }) =>
    800 + terms.byteLength + defined.byteLength + 120 * (definitions.length + imports.length),
});
const keyOf = ({ path, oid }: TreeEntry) => oid + (languageOf(path)?.grammar ?? '');

const builds = new WeakMap<Mirror, LimitFunction>();

/** Reads only blobs that are new. A mirror's builds take turns, so that each finds what the last one read. */
export function graphOf(mirror: Mirror, commit: string): Promise<Graph> {
  const inTurn = builds.get(mirror) ?? pLimit(1);
  builds.set(mirror, inTurn);
  return inTurn(build, mirror, commit);
}

async function build(mirror: Mirror, commit: string): Promise<Graph> {
  const entries = chosen(await mirror.list(commit));
  const known = new Map(entries.map((entry) => [entry, cache.get(keyOf(entry))]));
  const unread = entries.filter((entry) => !known.get(entry));

  async function learn(entry: TreeEntry, bytes: Buffer): Promise<void> {
    const text = sourceText(bytes);
    const facts = (text && (await read('facts', { path: entry.path, text }))) || UNREADABLE;
    cache.set(keyOf(entry), facts);
    known.set(entry, facts);
  }
  const byBlob = Map.groupBy(unread, ({ oid }) => oid);
  // The stream reads one batch ahead, so that the parser seldom waits for git.
  const batches = Readable.from(mirror.blobs([...byBlob.keys()], MAX_SOURCE_BYTES), { highWaterMark: 1 });
  for await (const batch of batches as AsyncIterable<Map<string, Buffer>>) {
    await Promise.all([...batch].flatMap(([oid, bytes]) => byBlob.get(oid)?.map((entry) => learn(entry, bytes))));
  }
  const graph: Graph = [];
  for (const [{ path, oid }, facts] of known) {
    if (facts) graph.push({ path, oid, place: graph.length, isCode: languageOf(path) !== undefined, ...facts });
  }
  return graph;
}

/** Where there are too many files, code comes first. */
function chosen(entries: readonly TreeEntry[]): TreeEntry[] {
  const files = entries.filter(({ mode, path }) => mode.startsWith('100') && !NOT_THE_PROJECTS.test(path));
  if (files.length <= MAX_FILES) return files;
  const { code = [], other = [] } = Object.groupBy(files, ({ path }) => (languageOf(path) ? 'code' : 'other'));
  return [...code, ...other].slice(0, MAX_FILES);
}

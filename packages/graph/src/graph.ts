import { Readable } from 'node:stream';
import type { Mirror, TreeEntry } from '@pawl/git';
import { LRUCache } from 'lru-cache';
import { languageOf } from './languages.ts';
import { MAX_SOURCE_BYTES, read, sourceText } from './reader.ts';
import type { Facts } from './readings.ts';

export interface GraphFile extends Facts {
  path: string;
  oid: string;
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

const lastBuild = new WeakMap<Mirror, Promise<unknown>>();

/** Reads only blobs that are new. A mirror's builds take turns, so that each finds what the last one read. */
export function graphOf(mirror: Mirror, commit: string): Promise<Graph> {
  const graph = Promise.resolve(lastBuild.get(mirror)).then(() => build(mirror, commit));
  const finished = () => {};
  lastBuild.set(mirror, graph.then(finished, finished));
  return graph;
}

async function build(mirror: Mirror, commit: string): Promise<Graph> {
  const graph: Graph = [];
  const add = ({ path, oid }: TreeEntry, facts: Facts) => graph.push({ path, oid, ...facts });
  const unread: TreeEntry[] = [];
  for (const entry of chosen(await mirror.list(commit))) {
    const facts = cache.get(keyOf(entry));
    if (facts) add(entry, facts);
    else unread.push(entry);
  }

  async function learn(entry: TreeEntry, bytes: Buffer): Promise<void> {
    const text = sourceText(bytes);
    const facts = (text && (await read('facts', { path: entry.path, text }))) || UNREADABLE;
    cache.set(keyOf(entry), facts);
    add(entry, facts);
  }
  const byBlob = Map.groupBy(unread, ({ oid }) => oid);
  // The stream reads one batch ahead, so that the parser seldom waits for git.
  const batches = Readable.from(mirror.blobs([...byBlob.keys()], MAX_SOURCE_BYTES), { highWaterMark: 1 });
  for await (const batch of batches as AsyncIterable<Map<string, Buffer>>) {
    await Promise.all([...batch].flatMap(([oid, bytes]) => byBlob.get(oid)?.map((entry) => learn(entry, bytes))));
  }
  // The same order whatever was cached, so that a commit always gives the same map.
  return graph.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Where there are too many files, code comes first. */
function chosen(entries: readonly TreeEntry[]): TreeEntry[] {
  const files = entries.filter(({ mode, path }) => mode.startsWith('100') && !NOT_THE_PROJECTS.test(path));
  if (files.length <= MAX_FILES) return files;
  const { code = [], other = [] } = Object.groupBy(files, ({ path }) => (languageOf(path) ? 'code' : 'other'));
  return [...code, ...other].slice(0, MAX_FILES);
}

import { failure, type Git, terminated } from './git.ts';
import { sizes } from './trees.ts';

const BATCH_BYTES = 512 * 1024;

/** Reads a batch only once the last has been taken, so memory stays flat however much is asked for. */
export async function* blobs(git: Git, oids: string[], maxBytes: number): AsyncIterable<Map<string, Buffer>> {
  let batch = new Map<string, number>();
  let total = 0;
  const objects = oids.map((oid) => ({ oid }));
  for (const [oid, size] of await sizes(git, objects)) {
    if (size > maxBytes) continue;
    batch.set(oid, size);
    total += size;
    if (total < BATCH_BYTES) continue;
    yield readBatch(git, batch);
    batch = new Map();
    total = 0;
  }
  if (batch.size > 0) yield readBatch(git, batch);
}

async function readBatch(git: Git, batch: Map<string, number>): Promise<Map<string, Buffer>> {
  // With an empty header format, git prints each blob between two newlines.
  const output = await git.bytes(['cat-file', '--batch=', '--buffer'], { input: terminated([...batch.keys()]) });
  const contents = new Map<string, Buffer>();
  let start = 1;
  for (const [oid, size] of batch) {
    contents.set(oid, output.subarray(start, start + size));
    start += size + 2;
  }
  if (start - 1 !== output.length) throw failure('cat-file', 'an object went missing while it was being read.');
  return contents;
}

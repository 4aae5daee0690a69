import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, statfs, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { entriesOf, statOf } from './paths.ts';
import { isGoalId } from './roster.ts';

/** A node evicts pods when a tenth of its disk is left. */
const SPARE_SHARE = 0.15;
const MOST_SPARE_BYTES = 20 * 2 ** 30;
const READ_BYTES = 4 * 2 ** 20;

/** Bytes that one goal's sandboxes made. They are never looked into here, and may be lost at any time. */
export interface Cache {
  /** The most recently used comes first. */
  names(): string[];
  read(name: string): AsyncIterable<Uint8Array>;
  /** Keeps all of it or none. False when the disk has no room to spare. */
  write(name: string, size: number, bytes: AsyncIterable<Uint8Array>): Promise<boolean>;
  remove(name: string): Promise<void>;
}

export interface Caches {
  of(goalId: string): Cache;
  /** The goals that have a cache on this disk. */
  goals(): string[];
  remove(goalId: string): Promise<void>;
}

export function createCaches(root: string): Caches {
  return {
    of: (goalId) => cacheIn(join(root, goalId)),
    goals: () => entriesOf(root).flatMap(({ name }) => (isGoalId(name) ? name : [])),
    remove: (goalId) => rm(join(root, goalId), { recursive: true, force: true, maxRetries: 3 }),
  };
}

function cacheIn(folder: string): Cache {
  const usedAt = (name: string) => statOf(join(folder, name))?.mtimeMs ?? 0;
  return {
    names: () =>
      entriesOf(folder)
        .flatMap(({ name }) => (name.startsWith('.') ? [] : name))
        .sort((a, b) => usedAt(b) - usedAt(a)),
    async *read(name) {
      await utimes(join(folder, name), new Date(), new Date());
      await using file = await open(join(folder, name));
      yield* file.createReadStream({ highWaterMark: READ_BYTES, autoClose: false });
    },
    async write(name, size, bytes) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const { bsize, bavail, blocks } = await statfs(folder);
      if (bavail * bsize - size < Math.min(blocks * bsize * SPARE_SHARE, MOST_SPARE_BYTES)) return false;
      const partial = join(folder, `.${randomUUID()}`);
      try {
        await writeFile(partial, bytes);
        await rename(partial, join(folder, name));
        return true;
      } finally {
        await rm(partial, { force: true });
      }
    },
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

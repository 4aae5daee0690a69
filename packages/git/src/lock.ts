import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Fault } from '@pawl/proto';

const PATIENCE_MS = 60_000;
const SQLITE_BUSY = 5;

const queues = new Map<string, Promise<unknown>>();

/** Runs this process's jobs for one key in turn. */
export function inTurn<T>(key: string, job: () => Promise<T>): Promise<T> {
  const result = (queues.get(key) ?? Promise.resolve()).then(job);
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(key) === settled && queues.delete(key));
  queues.set(key, settled);
  return result;
}

/**
 * Runs a job alone among all the machine's processes. SQLite is Node's one way to a lock that the kernel
 * releases when its holder dies, so a crash never leaves one behind.
 */
export function exclusively<T>(file: string, job: () => Promise<T>): Promise<T> {
  return inTurn(file, async () => {
    const { DatabaseSync } = await import('node:sqlite');
    mkdirSync(dirname(file), { recursive: true });
    using lock = new DatabaseSync(file);
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
      try {
        lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
        break;
      } catch (error) {
        if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
        if (Date.now() > deadline) throw new Fault('transient', `Another Pawl process has held ${file} for a minute.`);
      }
    }
    return await job();
  });
}

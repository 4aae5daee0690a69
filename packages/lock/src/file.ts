import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SQLITE_BUSY = 5;

/**
 * Undefined if another process still holds the file after `patienceMs`. SQLite is Node's one way to a lock of the
 * kernel's, which holds while its owner is frozen or asleep, and is free the moment that its owner dies.
 */
export async function lockFile(file: string, patienceMs: number): Promise<Disposable | undefined> {
  const { DatabaseSync } = await import('node:sqlite');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  for (const deadline = performance.now() + patienceMs; ; await sleep(20)) {
    const lock = new DatabaseSync(file);
    try {
      lock.exec('pragma journal_mode = memory; begin immediate');
      return lock;
    } catch (error) {
      lock.close();
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
      if (performance.now() > deadline) return undefined;
    }
  }
}

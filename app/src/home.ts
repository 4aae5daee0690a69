/** The local server's data folder. */
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Fault } from '@pawl/proto';

const SQLITE_BUSY = 5;

/**
 * Two processes in one embedded database would corrupt it. SQLite is Node's only way to a lock of the kernel's, which
 * holds while its owner is frozen or asleep, and is free the moment that its owner dies. Returns the release.
 */
export async function lockHome(home: string): Promise<() => void> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(join(home, 'server.lock'), { timeout: 200 });
  try {
    lock.exec('begin immediate');
  } catch (cause) {
    lock.close();
    if ((cause as { errcode?: number }).errcode !== SQLITE_BUSY) throw cause;
    throw new Fault('conflict', `A Pawl server is already running on ${home}. Stop it with \`pawl stop\`.`, { cause });
  }
  return () => lock.close();
}

/** Readers see the whole file or none of it. */
export async function writePrivate(path: string, text: string): Promise<void> {
  await writeFile(`${path}.partial`, text, { mode: 0o600, flush: true });
  await rename(`${path}.partial`, path);
}

/** Encrypts the keys that goals hold, so that a copy of the database alone gives none away. */
export async function homeSecret(home: string): Promise<string> {
  const path = join(home, 'secret');
  if (!existsSync(path)) await writePrivate(path, randomBytes(32).toString('hex'));
  return (await readFile(path, 'utf8')).trim();
}

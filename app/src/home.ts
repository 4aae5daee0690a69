/** The local server's data folder. */
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lockFile } from '@pawl/lock';
import { Fault } from '@pawl/proto';

/** One server at a time owns a home's sandboxes and its `server.json`. */
export async function lockHome(home: string): Promise<Disposable> {
  const lock = await lockFile(join(home, 'server.lock'), 200);
  if (!lock) throw new Fault('conflict', `A Pawl server is already running on ${home}. Stop it with \`pawl stop\`.`);
  return lock;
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

/**
 * Git cannot collect a mirror, since most of its objects have no ref. So each one is replaced by an empty one every 30
 * days, and deleted a week later, when no job can still be using it. Its name holds its last day, so that processes
 * agree without asking each other.
 */
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bindGit, NO_CONFIG } from './git.ts';

const DAY_MS = 86_400_000;
const LIFETIME_DAYS = 30;
const GRACE_DAYS = 7;
/** Git's own threshold. Each fetch adds a pack, and each pack slows every lookup. */
const MOST_PACKS = 50;

const today = () => Math.floor(Date.now() / DAY_MS);

/** The folder of a repository's present mirror. The day depends on the repository, so that not all are fetched at once. */
export function mirrorName(identity: string): string {
  const digest = hash('sha256', identity).slice(0, 24);
  const day = today();
  const age = (day + Number.parseInt(digest.slice(0, 4), 16)) % LIFETIME_DAYS;
  return `${digest}.${day - age + LIFETIME_DAYS - 1}.git`;
}

export async function collectMirrors(dir: string): Promise<void> {
  for (const name of existsSync(dir) ? await readdir(dir) : []) {
    const [, lastDay] = /^[0-9a-f]{24}\.(\d+)\.git$/.exec(name) ?? [];
    if (!lastDay) continue;
    if (today() > Number(lastDay) + GRACE_DAYS) await rm(join(dir, name), { recursive: true, force: true });
    else await mergePacks(join(dir, name));
  }
}

/** A geometric repack keeps every object, reachable or not, and is safe beside other git commands. */
async function mergePacks(path: string): Promise<void> {
  const files = await readdir(join(path, 'objects/pack')).catch(() => []);
  if (files.filter((file) => file.endsWith('.pack')).length <= MOST_PACKS) return;
  const git = bindGit(() => ({ env: { ...NO_CONFIG, GIT_DIR: path } }));
  await git.bytes(['repack', '--geometric=2', '-d', '-l', '-n', '--quiet', '--no-write-bitmap-index']);
}

import { execFile } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cacheFolder } from './folders.ts';
import { isOnPath } from './path.ts';
import { note } from './terminal/output.ts';

const REMEDY =
  'Install it with `sudo apt-get install bubblewrap`, `sudo dnf install bubblewrap` or `sudo pacman -S bubblewrap`.';

/**
 * The variables that lead a server to bubblewrap where the machine has none of its own. On Debian and Ubuntu it is
 * fetched into the cache. A failure is only reported here: the server refuses a goal that it has no sandbox for.
 */
export async function provideBubblewrap(): Promise<{ PAWL_BWRAP?: string }> {
  if (process.platform !== 'linux' || process.env.PAWL_BWRAP || isOnPath('bwrap')) return {};
  const cached = join(cacheFolder, 'bwrap');
  if (existsSync(cached)) return { PAWL_BWRAP: cached };
  if (!isOnPath('apt-get')) {
    note(`Pawl's sandbox needs bubblewrap, which is not installed. ${REMEDY}`);
    return {};
  }
  note(`Fetching bubblewrap, for the sandbox, from your system's packages into ${cacheFolder}. This happens once.`);
  try {
    await download(cached);
    return { PAWL_BWRAP: cached };
  } catch (error) {
    note(`Could not fetch bubblewrap. ${REMEDY}\n${(error as { stderr?: string }).stderr || error}`);
    return {};
  }
}

/** With package lists and an apt configuration of its own, this needs no root and changes nothing in the system. */
async function download(destination: string): Promise<void> {
  mkdirSync(cacheFolder, { recursive: true });
  const stage = mkdtempSync(join(cacheFolder, 'partial-'));
  const run = (command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd: stage });
  try {
    mkdirSync(join(stage, 'lists/partial'), { recursive: true });
    // The system's hooks tidy the system's own caches.
    writeFileSync(join(stage, 'apt.conf'), '#clear APT::Update;\n');
    const apt = ['-qq', '-c', 'apt.conf', '-o', `Dir::State::Lists=${stage}/lists`, '-o', `Dir::Cache=${stage}`];
    // One broken source fails the update, and leaves the others usable.
    await run('apt-get', ...apt, '-o', 'Acquire::Languages=none', 'update').catch(() => undefined);
    await run('apt-get', ...apt, 'download', 'bubblewrap');
    await run('dpkg-deb', '--extract', ...globSync('bubblewrap_*.deb', { cwd: stage }), 'files');
    await run('files/usr/bin/bwrap', '--version');
    renameSync(join(stage, 'files/usr/bin/bwrap'), destination);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmod, copyFile, mkdir, rename } from 'node:fs/promises';
import { release } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Fault } from '@pawl/proto';
import { realPath, statOf } from '../paths.ts';
import { missingRemedy, readMachine } from './remedy.ts';
import { seccompFilter } from './seccomp.ts';

/** The machine's bubblewrap, and what it can do. */
export interface Installation {
  bwrap: string;
  supports(option: string): boolean;
  /** A copy of bash that can be run but not read. The kernel lets nobody trace such a process or open its files. */
  agentShell: string;
  seccomp: Buffer;
  /** Before Linux 5.14, a limit on tasks would count all of the user's, and not only the sandbox's. */
  limitsTasks: boolean;
}

export async function findInstallation(folder: string): Promise<Installation> {
  const named = process.env.PAWL_BWRAP;
  if (named && !isProgram(named)) {
    throw new Fault('unavailable', `PAWL_BWRAP is ${named}, which is not a program. Correct it or unset it.`);
  }
  const bwrap = named ? resolve(named) : onPath('bwrap');
  if (!bwrap || process.platform !== 'linux') throw new Fault('unavailable', missingRemedy(readMachine()));
  const bash = isProgram('/bin/bash') ? '/bin/bash' : onPath('bash');
  if (!bash) throw new Fault('unavailable', 'The sandbox needs bash, which is not on PATH. Install it.');

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const [draft, agentShell] = [join(folder, `.${randomUUID()}`), join(folder, '.agent-shell')];
  await copyFile(bash, draft);
  await chmod(draft, 0o111);
  await rename(draft, agentShell);

  const { stdout: help } = await promisify(execFile)(bwrap, ['--help'], { env: {} }).catch(() => ({ stdout: '' }));
  return {
    bwrap,
    supports: (option) => help.includes(`${option} `),
    agentShell,
    seccomp: seccompFilter(),
    limitsTasks: release().localeCompare('5.14', 'en', { numeric: true }) >= 0,
  };
}

function isProgram(path: string): boolean {
  const stats = statOf(path);
  return stats?.isFile() === true && (stats.mode & 0o111) !== 0;
}

/** A project's own folders on `PATH` must not supply what confines it. */
function onPath(name: string): string | undefined {
  const found = (process.env.PATH ?? '')
    .split(':')
    .filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'))
    .map((folder) => join(folder, name))
    .find(isProgram);
  return found && realPath(found);
}

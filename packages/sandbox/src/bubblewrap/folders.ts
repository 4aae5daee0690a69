import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { SandboxSpec } from '../sandbox.ts';
import type { View } from './view.ts';

/** A sandbox's files on the host. */
export interface Folders {
  /** Holds all that ends with this sandbox. The sandbox sees only some folders in it. */
  own: string;
  workspace: string;
  home: string;
  tmp: string;
  etc: string;
  blankFolder: string;
  blankFile: string;
}

/** No process of an earlier sandbox of the role may still be running, since this writes in the home folder. */
export function makeFolders(goalFolder: string, role: SandboxSpec['role'], view: View): Folders {
  mkdirSync(goalFolder, { recursive: true, mode: 0o700 });
  const own = mkdtempSync(join(goalFolder, `${role}-`));
  const lasting = role === 'actor' ? goalFolder : own;
  const folders = {
    workspace: join(lasting, 'workspace'),
    home: join(lasting, 'home'),
    tmp: join(own, 'tmp'),
    etc: join(own, 'etc'),
    blankFolder: join(own, 'blank'),
  };
  for (const folder of Object.values(folders)) {
    mkdirSync(folder, { recursive: true });
    // An earlier command may have locked itself out.
    chmodSync(folder, 0o755);
  }

  const blankFile = join(own, 'empty');
  writeFileSync(blankFile, '');
  for (const [path, text] of Object.entries(view.files)) writeFileSync(join(folders.etc, basename(path)), text);
  for (const [name, text] of Object.entries(view.homeFiles)) {
    if (text) replaceUntrusted(join(folders.home, name), text, join(own, `old${name}`));
  }
  return { own, blankFile, ...folders };
}

/** Whatever a command left at the path, be it a link to one of the user's files, is moved aside and never opened. */
function replaceUntrusted(path: string, text: string, aside: string): void {
  try {
    renameSync(path, aside);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return;
  }
  writeFileSync(path, text, { flag: 'wx' });
}

/** Coreutils follow no link on the way down, and cope with trees deeper than the longest path. */
export async function removeTree(folder: string): Promise<void> {
  // Go's module cache, for one, is made of folders that their owner may not write.
  const script = 'exec 2>/dev/null; rm -rf -- "$1" || { chmod -R u+rwx -- "$1"; rm -rf -- "$1"; }';
  await promisify(execFile)('/bin/sh', ['-c', script, 'sh', folder], {
    env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
  });
}

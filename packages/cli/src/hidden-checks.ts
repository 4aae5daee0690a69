import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import type { HiddenCheck } from '@pawl/proto';
import { Fault, messageOf } from '@pawl/proto/fault';
import { LIMITS } from '@pawl/proto/limits';
import { gitLines } from './git.ts';

/** Base64 adds a third, and the rest of the request needs room too. */
const MAX_BYTES = LIMITS.requestBytes / 2;

/** Every file under `folder`, which must be out of the sight of an actor that works on `checkout`. */
export function readHiddenChecks(folder: string, checkout: string): HiddenCheck[] {
  try {
    const checks = readFiles(folder);
    if (!checks.some(({ path, executable }) => executable && !path.includes('/'))) {
      throw new Error('it has no executable file at its top. Mark each check with `chmod +x`');
    }
    const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '--'];
    if (gitLines(checkout, '--literal-pathspecs', ...listing, realpathSync(folder)).length > 0) {
      throw new Error(
        'it is part of the repository, where the actor would read it. Move it out, or have git ignore it',
      );
    }
    return checks;
  } catch (error) {
    throw new Fault('invalid', `Cannot use ${folder} for hidden checks: ${messageOf(error)}.`);
  }
}

function readFiles(folder: string): HiddenCheck[] {
  const checks: HiddenCheck[] = [];
  let bytes = 0;
  for (const { path, stats } of walk(folder, '')) {
    bytes += stats.size;
    if (checks.length === LIMITS.listItems) throw new Error(`it holds more than ${LIMITS.listItems} files`);
    if (bytes > MAX_BYTES) throw new Error(`it holds more than ${MAX_BYTES / 2 ** 20} MiB`);
    checks.push({ path, executable: (stats.mode & 0o111) !== 0, base64: readFileSync(join(folder, path), 'base64') });
  }
  return checks;
}

function* walk(top: string, below: string): Generator<{ path: string; stats: Stats }> {
  for (const name of readdirSync(join(top, below)).sort()) {
    const path = join(below, name);
    const stats = statSync(join(top, path));
    if (stats.isFile()) yield { path, stats };
    else if (stats.isDirectory() && name !== '.git') yield* walk(top, path);
  }
}

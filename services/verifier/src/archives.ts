/** Archives are made and unpacked in sandboxes. Outside, they are only bytes. */
import { readFileSync } from 'node:fs';
import { Fault } from '@pawl/proto';
import type { Sandbox, TransferOptions } from '@pawl/sandbox';
import type { Bench } from './bench.ts';

const MOST_BYTES = 2 * 2 ** 30;
const PIECE_BYTES = 8 * 2 ** 20;

/** These scripts fetch or build a binary. Others, such as Prisma's, read the project's sources. */
const SELF_CONTAINED = new Set([
  ...['esbuild', '@swc/core', '@biomejs/biome', '@parcel/watcher', '@tailwindcss/oxide', 'unrs-resolver', 'fsevents'],
  ...['sharp', 'bcrypt', 'argon2', 'sqlite3', 'better-sqlite3', 'bufferutil', 'utf-8-validate', 'msgpackr-extract'],
  ...['core-js', 'core-js-pure', 'es5-ext', 'protobufjs', 'workerd'],
]);

let script: string | undefined;

/** What a function of assets/install.sh printed, unless it failed. */
async function call(sandbox: Sandbox, args: (string | number)[], stdin?: TransferOptions['stdin']) {
  script ??= readFileSync(new URL('../assets/install.sh', import.meta.url), 'utf8');
  const result = await sandbox.transfer(script, { args: args.map(String), stdin, maxBytes: PIECE_BYTES });
  return result.exitCode === 0 && !result.overflowed ? result.stdout : undefined;
}

/** Whether a dependency has an install script that may have read the project's sources. */
export async function ranUnknownScripts(sandbox: Sandbox): Promise<boolean> {
  const manifests = (await call(sandbox, ['scripted']))?.toString().split('\0');
  const names = manifests?.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)\/package\.json$/.exec(path)?.[1] ?? [],
  );
  return !names?.every((name) => SELF_CONTAINED.has(name));
}

/** Undefined when set-up added nothing to the workspace, or changed a file of the commit. */
export async function digestOf(sandbox: Sandbox): Promise<string | undefined> {
  return /^[0-9a-f]{64}\b/.exec(String(await call(sandbox, ['digest'])))?.[0];
}

/** Copies an archive to the cache. False when there is nothing to keep, or no room for it. */
export async function pack(bench: Bench, sandbox: Sandbox, what: 'install' | 'downloads', name: string) {
  // The sandbox holds the install, its downloads and an archive at once.
  const most = Math.min(MOST_BYTES, Math.floor((bench.settings.resources.diskMiB * 2 ** 20) / 8));
  const size = Number((await call(sandbox, [`pack_${what}`, most]))?.toString());

  async function* pieces() {
    for (let at = 0; at < size; at += PIECE_BYTES) {
      const piece = await call(sandbox, ['piece', at, PIECE_BYTES]);
      if (piece?.length !== Math.min(PIECE_BYTES, size - at)) throw new Error('The archive changed as it was read.');
      yield piece;
    }
  }

  const kept = size < most && (await bench.cache.write(name, size, pieces()).catch(unlessSandboxLost));
  await call(sandbox, ['discard']);
  return kept;
}

/** False when the archive is gone or damaged, and may have been unpacked in part. */
export async function unpack(bench: Bench, sandbox: Sandbox, name: string): Promise<boolean> {
  return Boolean(await call(sandbox, ['unpack'], bench.cache.read(name)).catch(unlessSandboxLost));
}

/** A cache that fails costs only time. */
function unlessSandboxLost(error: unknown): false {
  if (error instanceof Fault) throw error;
  return false;
}

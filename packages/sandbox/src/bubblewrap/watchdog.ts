import { execFile } from 'node:child_process';
import { statfsSync } from 'node:fs';
import type { Resources } from '@pawl/proto';
import type { Channel, Limit } from '../channel.ts';
import { entriesOf, textIn } from '../paths.ts';
import type { Cgroup } from './cgroup.ts';

const MiB = 2 ** 20;
const INTERVAL_MS = 200;
const AGENT_PROCESSES = 2;
/** Left free on the disk, for Pawl's database and the user. */
const DISK_RESERVE = 256 * MiB;
/** How much may be written before a sandbox's files are first measured. */
const FIRST_MEASURE = 256 * MiB;
/** A walk of the files is also due after this long, or after 200 times what the last one took if that is longer. */
const WALK_EVERY_MS = 10_000;

interface Watched {
  /** The host's id of the sandbox's first process. */
  pid: number;
  /** The folders that the sandbox can write. */
  folders: [string, ...string[]];
  resources: Resources;
  cgroup: Cgroup | undefined;
}

/** Purges a sandbox each time that it is past a limit, until the returned function is called. */
export function watch({ pid, folders, resources, cgroup }: Watched, purge: Channel['purge']): () => void {
  const guardDisk = diskGuard(folders, resources.diskMiB * MiB, () => purge('disk'));
  let isMeasuring = false;

  const timer = setInterval(async () => {
    const limit = cgroup ? cgroup.enforced() : exceededBy(`/proc/${pid}/root`, resources);
    if (limit) void purge(limit);
    if (isMeasuring) return;
    isMeasuring = true;
    await guardDisk();
    isMeasuring = false;
  }, INTERVAL_MS).unref();
  return () => clearInterval(timer);
}

/** The sandbox's own `/proc` lists just its processes, so a look costs the same however busy the machine is. */
function exceededBy(root: string, resources: Resources): Limit | null {
  const processes = entriesOf(`${root}/proc`).filter(({ name }) => /^\d+$/.test(name));
  if (processes.length <= AGENT_PROCESSES) return null;
  if (processes.length > resources.processes) return 'processes';
  const read = (file: string) => processes.map(({ name }) => textIn(`${root}/proc/${name}/${file}`) ?? '').join('');
  const sum = (text: string, fields: RegExp) => text.matchAll(fields).reduce((total, [, n]) => total + Number(n), 0);

  const statuses = read('status');
  if (sum(statuses, /^Threads:\s+(\d+)/gm) > resources.processes) return 'processes';
  const maxKiB = resources.memoryMiB * 1024;
  if (sum(statuses, /^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm) <= maxKiB) return null;
  // That counted a page once for each process that shares it. The exact figure costs more to read.
  return sum(read('smaps_rollup'), /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+)/gm) > maxKiB ? 'memory' : null;
}

/** Walking the files is slow, so it waits until the disk as a whole has filled by what the sandbox had left. */
function diskGuard(folders: Watched['folders'], maxBytes: number, stop: () => Promise<void>): () => Promise<void> {
  let free = freeBytes(folders[0]);
  let allowance = Math.min(maxBytes, FIRST_MEASURE);
  let used = 0;
  // Files that others delete can hide the sandbox's growth.
  let due = performance.now() + WALK_EVERY_MS;

  return async () => {
    const wasFree = free;
    free = freeBytes(folders[0]);
    allowance -= Math.max(0, wasFree - free);
    const now = performance.now();
    if (allowance >= 0 && now < due) return;

    const before = used;
    used = await bytesIn(folders);
    due = now + Math.max(WALK_EVERY_MS, 200 * (performance.now() - now));
    const room = Math.min(maxBytes - used, free - DISK_RESERVE);
    allowance = Math.max(room, MiB);
    // Only growth is stopped, so that a command can still delete files.
    if (room >= 0 || used <= before + MiB) return;
    await stop();
    // What the command wrote before it died must not count against the next one.
    used = await bytesIn(folders);
  };
}

/** A command that fails often frees a little as it ends. */
export const isDiskFull = (folder: string): boolean => freeBytes(folder) < 8 * MiB;

function freeBytes(folder: string): number {
  try {
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize;
  } catch {
    // The folder was removed under the sandbox, which can then write nothing.
    return 0;
  }
}

/** `du` fails over a file that vanishes as it looks, and still prints the total. */
const bytesIn = (folders: string[]) =>
  new Promise<number>((resolve) => {
    execFile('du', ['-skc', '--', ...folders], { cwd: '/' }, (_error, stdout) =>
      resolve(Number(/(\d+)\s+\S+\s*$/.exec(stdout)?.[1] ?? 0) * 1024),
    );
  });

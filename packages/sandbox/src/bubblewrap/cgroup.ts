import { mkdirSync, writeFileSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Resources } from '@pawl/proto';
import type { Limit } from '../channel.ts';
import { isWritable, statOf, textIn } from '../paths.ts';

/** Limits on memory and processes that the kernel keeps. */
export interface Cgroup {
  add(pid: number): void;
  /** The limit that the kernel has enforced since the last call. */
  enforced(): Limit | null;
  remove(): Promise<void>;
}

/**
 * The cgroup above the server's, if it was handed to this user, as systemd does for a desktop session or a user's
 * service. A cgroup that holds processes cannot limit its children, so the server's own is of no use. Root owns every
 * cgroup, which shows nothing.
 */
export function delegatedCgroup(): string | undefined {
  const own = /^0::(\/.+)$/m.exec(textIn('/proc/self/cgroup') ?? '')?.[1];
  const parent = own && join('/sys/fs/cgroup', dirname(own));
  if (!parent || process.getuid?.() === 0 || !isWritable(join(parent, 'cgroup.procs'))) return undefined;
  const controllers = textIn(join(parent, 'cgroup.subtree_control'))?.split(/\s/) ?? [];
  return controllers.includes('memory') && controllers.includes('pids') ? parent : undefined;
}

export function createCgroup(folder: string, { cpus, memoryMiB, processes }: Resources): Cgroup {
  const write = (file: string, value: string | number) => writeFileSync(join(folder, file), String(value));
  mkdirSync(folder, { recursive: true });
  write('memory.max', memoryMiB * 2 ** 20);
  write('pids.max', processes);
  if (statOf(join(folder, 'memory.swap.max'))) write('memory.swap.max', 0);
  if (statOf(join(folder, 'cpu.max'))) write('cpu.max', `${Math.max(1000, Math.round(cpus * 100_000))} 100000`);

  const count = (file: string, event: RegExp) => Number(event.exec(textIn(join(folder, file)) ?? '')?.[1] ?? 0);
  const read = () => ({
    kills: count('memory.events', /^oom_kill (\d+)/m),
    forks: count('pids.events', /^max (\d+)/m),
  });
  let seen = read();
  return {
    add: (pid) => write('cgroup.procs', pid),
    enforced() {
      const before = seen;
      seen = read();
      if (seen.kills > before.kills) return 'memory';
      return seen.forks > before.forks ? 'processes' : null;
    },
    // An empty cgroup that stays costs nothing, and the role's next sandbox takes it over.
    remove: () => rmdir(folder).catch(() => {}),
  };
}

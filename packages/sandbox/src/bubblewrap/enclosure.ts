import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProxy, loopbackPorts, type Policy } from '@pawl/proxy';
import type { Enclosure } from '../attach.ts';
import { openChannel } from '../channel.ts';
import { baseEnvironment, PROXY } from '../environment.ts';
import { textIn } from '../paths.ts';
import { createRefusals } from '../refusals.ts';
import type { SandboxSpec } from '../sandbox.ts';
import { createCgroup, delegatedCgroup } from './cgroup.ts';
import type { Folders } from './folders.ts';
import type { Installation } from './installation.ts';
import { killIfAlive, startJail } from './jail.ts';
import type { View } from './view.ts';
import { isDiskFull, watch } from './watchdog.ts';

/** Starts a jail, with its way out and its limits. */
export async function enclose(
  installation: Installation,
  { goalId, role, settings: { resources } }: SandboxSpec,
  policy: Policy,
  view: View,
  folders: Folders,
): Promise<Enclosure> {
  // Clients never ask a proxy for loopback, so the host's allowed ports appear on the sandbox's own.
  const forwarded = loopbackPorts(policy);
  const parent = delegatedCgroup();
  const cgroup = parent ? createCgroup(join(parent, `pawl-${goalId}-${role}`), resources) : undefined;

  const jail = await startJail({
    installation,
    view,
    folders,
    resources,
    env: { ...baseEnvironment(), ...view.env },
    ports: [PROXY, ...forwarded].map(({ port }) => port),
    onSpawn: (pid) => cgroup?.add(pid),
  });
  writeFileSync(join(folders.own, 'process'), identityOf(jail.pid) ?? '');

  const refusals = createRefusals();
  const proxy = createProxy(policy, refusals.add);
  for (const [port, listener] of jail.listeners) {
    const target = forwarded.find((candidate) => candidate.port === port);
    listener.on('connection', (client) => (target ? proxy.forward(client, target) : proxy.accept(client)));
    // Failing to accept one connection leaves the listener working.
    listener.on('error', () => {});
  }

  const channel = openChannel(jail.toAgent, jail.fromAgent);
  const writable: [string, ...string[]] = [folders.workspace, folders.home, folders.tmp];
  const stopWatching = watch({ pid: jail.pid, folders: writable, resources, cgroup }, channel.purge);
  return {
    channel,
    limitEnforced: async () => cgroup?.enforced() ?? null,
    isDiskFull: () => isDiskFull(folders.own),
    refusedHosts: refusals.take,
    async destroy() {
      stopWatching();
      await jail.kill();
      proxy.close();
      await cgroup?.remove();
    },
  };
}

/** Ends the sandbox that owns a folder, if another server on the same data still runs it. */
export async function endStrayJail(folder: string): Promise<void> {
  const identity = textIn(join(folder, 'process'));
  if (!identity) return;
  const pid = Number.parseInt(identity, 10);
  while (identityOf(pid) === identity) {
    killIfAlive(pid);
    await sleep(10);
  }
}

/** Process ids are reused, but not with the same start time in the same boot. A dead process has no identity. */
function identityOf(pid: number): string | undefined {
  const stat = textIn(`/proc/${pid}/stat`);
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (!fields || fields[0] === 'Z') return undefined;
  return `${pid} ${fields[19]} ${textIn('/proc/sys/kernel/random/boot_id')}`;
}

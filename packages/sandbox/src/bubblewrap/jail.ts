import { spawn } from 'node:child_process';
import type { Server } from 'node:net';
import type { Duplex, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Resources } from '@pawl/proto';
import { AGENT_LOADER } from '../channel.ts';
import { statOf } from '../paths.ts';
import { HOME, SANDBOX_ID, WORKSPACE } from '../sandbox.ts';
import type { Folders } from './folders.ts';
import type { Installation } from './installation.ts';
import { HAND_OVER_IN_NODE, HAND_OVER_IN_PERL, receiveListeners } from './listeners.ts';
import type { View } from './view.ts';

const START_TIMEOUT_MS = 30_000;
const AGENT_SHELL = '/run/pawl/pawl-agent';
const SPARE_NODE = '/run/pawl/node';

/** The sandbox's first process. Until it becomes the agent, it runs nothing that a command could have written. */
const BOOT = `tasks=$1 loader=$2 in_perl=$3 in_node=$4 node=$5
shift 5
echo 1000 >/proc/self/oom_score_adj
ulimit -c 0
[[ $tasks ]] && ulimit -u "$tasks" 2>/dev/null
[[ -x $node ]] || node=${SPARE_NODE}
{ (exec -c /usr/bin/perl -e "$in_perl" "$@") 2>/dev/null || env -i NODE_CHANNEL_FD=3 "$node" -e "$in_node" "$@"; } \\
  </dev/null >&2 && exec ${AGENT_SHELL} --norc -c "$loader"`;

export interface JailPlan {
  installation: Installation;
  view: View;
  folders: Folders;
  env: Record<string, string>;
  resources: Resources;
  /** Where to listen on the sandbox's loopback. A port that cannot be had is left out. */
  ports: number[];
  /** Called with bubblewrap's process id before it has started anything. */
  onSpawn(pid: number): void;
}

export interface Jail {
  /** The host's id of the sandbox's first process. */
  pid: number;
  toAgent: Writable;
  fromAgent: Readable;
  listeners: Map<number, Server>;
  /** Resolves once no process of the sandbox is left. */
  kill(): Promise<void>;
}

export async function startJail(plan: JailPlan): Promise<Jail> {
  const { installation, resources, ports } = plan;
  // A hard stop for a fork bomb that outruns the watchdog.
  const maxTasks = installation.limitsTasks ? String(resources.processes * 2) : '';
  const bootArguments = [maxTasks, AGENT_LOADER, HAND_OVER_IN_PERL, HAND_OVER_IN_NODE, process.execPath, ...ports];
  const command = ['bash', '--norc', '-c', BOOT, 'boot', ...bootArguments.map(String)];
  const child = spawn(installation.bwrap, ['--args', '4', ...command], {
    env: {},
    cwd: '/',
    // Out of the terminal's process group, so that Ctrl-C reaches only the server, which then closes in good order.
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'ipc', 'pipe', 'pipe', 'pipe'],
  });
  const exited = new Promise<void>((resolve) => child.once('exit', () => resolve()).on('error', () => resolve()));
  const stream = (fd: number) => (child.stdio.at(fd) as Duplex).on('error', () => {});
  const [toAgent, fromAgent] = [stream(0), stream(1)];
  const complaints = text(stream(2)).catch(() => '');
  const info = text(stream(5)).catch(() => '');
  const listeners = new Map<number, Server>();

  const overdue = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
  try {
    if (child.pid) plan.onSpawn(child.pid);
    stream(6).end(installation.seccomp);
    stream(4).end(`${optionsFor(plan).join('\0')}\0`);
    if (!(await Promise.race([receiveListeners(child, listeners), exited]))) {
      throw new Error((await complaints).trim() || 'it ended without a word');
    }
  } catch (error) {
    child.kill('SIGKILL');
    for (const listener of listeners.values()) listener.close();
    throw error;
  } finally {
    clearTimeout(overdue);
  }

  const pid: number = JSON.parse(await info)['child-pid'];
  return {
    pid,
    toAgent,
    fromAgent,
    listeners,
    async kill() {
      // The kernel ends a namespace's other processes before it reports the death of the first to bubblewrap.
      if (child.exitCode === null && child.signalCode === null) killIfAlive(pid);
      await exited;
      for (const listener of listeners.values()) listener.close();
    },
  };
}

export function killIfAlive(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

function optionsFor({ installation, view, folders, env, resources }: JailPlan): string[] {
  const blankFor = (path: string) => (statOf(path)?.isDirectory() ? folders.blankFolder : folders.blankFile);
  return [
    ['--unshare-all', '--unshare-user', '--uid', SANDBOX_ID, '--gid', SANDBOX_ID, '--hostname', 'sandbox'],
    ['--cap-drop', 'ALL', '--new-session', '--die-with-parent', '--as-pid-1', '--info-fd', 5],
    installation.seccomp.length > 0 ? ['--seccomp', 6] : [],
    installation.supports('--disable-userns') ? ['--disable-userns'] : [],
    // Root may write the kernel's settings with no capability at all.
    ['--proc', '/proc', '--ro-bind', '/proc/sys', '/proc/sys'],
    ['--dev', '/dev'],
    installation.supports('--size') ? ['--size', resources.memoryMiB * 2 ** 20] : [],
    ['--tmpfs', '/dev/shm'],
    ['--bind', folders.tmp, '/tmp', '--symlink', '../tmp', '/var/tmp'],
    ['--bind', folders.etc, '/etc'],
    view.mounts,
    view.covered.flatMap((path) => ['--ro-bind', blankFor(path), path]),
    ['--ro-bind', installation.agentShell, AGENT_SHELL],
    ['--ro-bind-try', process.execPath, SPARE_NODE],
    ['--bind', folders.workspace, WORKSPACE, '--bind', folders.home, HOME],
    ['/etc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ['--chdir', '/', '--unsetenv', 'NODE_CHANNEL_FD', '--unsetenv', 'NODE_CHANNEL_SERIALIZATION_MODE'],
    Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
  ]
    .flat()
    .map(String);
}

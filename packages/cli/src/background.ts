import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, renameSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerFile } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { provideBubblewrap } from './bubblewrap.ts';
import { findServer, isAlive, logFile } from './local-server.ts';
import { note } from './terminal/output.ts';
import { dim } from './terminal/style.ts';

const START_MS = 120_000;
const RIVAL_MS = 2000;
const STOP_MS = 30_000;
const LOG_BYTES = 16 * 2 ** 20;

/** The one message that `pawl serve` sends to the command that started it. */
export type Greeting = { ready: ServerFile } | { kind: Fault['kind']; message: string };

/** Starts the home's server in the background. Of several commands that race to, each gets the one that wins. */
export async function startServer(home: string): Promise<ServerFile> {
  const deadline = performance.now() + START_MS;
  for (;;) {
    try {
      const { child, server } = await spawnServer(home, process.env);
      child.disconnect();
      child.unref();
      return server;
    } catch (error) {
      if (!(error instanceof Fault && error.kind === 'conflict')) throw error;
      // The holder of the lock is on its way up, or on its way down, and then it is this command's turn.
      const rival = await poll(() => findServer(home), RIVAL_MS);
      if (rival) return rival;
      if (performance.now() > deadline) {
        throw new Fault('unavailable', `${error.message} That server does not answer. See ${logFile(home)}.`);
      }
    }
  }
}

/** Resolves once the server is ready, with the channel to it still open. */
export async function spawnServer(
  home: string,
  env: NodeJS.ProcessEnv,
  flags: string[] = [],
): Promise<{ child: ChildProcess; server: ServerFile }> {
  const bubblewrap = await provideBubblewrap();
  if (process.stderr.isTTY) note(dim('Starting the local server…'));
  const log = openLog(home);
  const child = spawn(process.execPath, [process.argv[1] ?? '', 'serve', '--port', '0', ...flags], {
    cwd: home,
    env: { ...withoutModels(env), ...bubblewrap, PAWL_HOME: home },
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);

  const failure = (what: string): Greeting => ({
    kind: 'unavailable',
    message: `The local server ${what}. See ${logFile(home)}.`,
  });
  const { promise, resolve, reject } = Promise.withResolvers<Greeting>();
  child.once('message', resolve).once('error', reject);
  child.once('close', () => resolve(failure('ended as it started')));
  const timer = setTimeout(() => resolve(failure(`did not start in ${START_MS / 1000} seconds`)), START_MS);
  const greeting = await promise.finally(() => clearTimeout(timer));
  if ('ready' in greeting) return { child, server: greeting.ready };
  child.kill('SIGKILL');
  throw new Fault(greeting.kind, greeting.message);
}

/** Each goal brings its own models. The server must not keep those of whichever terminal happened to start it. */
export const withoutModels = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^PAWL_(JUDGE_|RECOVERY_)?(MODEL|BASE_URL)$|_API_KEY$/.test(name)),
  );

function openLog(home: string): number {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const path = logFile(home);
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) renameSync(path, `${path}.old`);
  return openSync(path, 'a', 0o600);
}

/** Waits for a server that something else is starting. */
export async function awaitServer(home: string): Promise<void> {
  if (await poll(() => findServer(home), START_MS)) return;
  throw new Fault('unavailable', `The local server did not start in ${START_MS / 1000} seconds. See ${logFile(home)}.`);
}

export async function stopServer({ pid }: ServerFile): Promise<void> {
  process.kill(pid, 'SIGTERM');
  if (!(await poll(() => hasEnded(pid), STOP_MS))) {
    throw new Fault('unavailable', `The server has not stopped. \`kill -9 ${pid}\` ends it, and loses nothing.`);
  }
}

/** In a container with no init, a process that has ended stays on as a zombie. */
async function hasEnded(pid: number): Promise<boolean> {
  return !isAlive(pid) || /\) Z /.test(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ''));
}

async function poll<Found>(look: () => Found | Promise<Found>, limitMs: number): Promise<Found> {
  const deadline = performance.now() + limitMs;
  for (;;) {
    const found = await look();
    if (found || performance.now() > deadline) return found;
    await sleep(25);
  }
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { Duplex } from 'node:stream';
import { Fault } from '@pawl/proto';
import postgres from 'postgres';
import type { Connection } from './connection.ts';

const UPKEEP_MS = 120_000;

/** PGlite behind the same driver as real Postgres, so that everything above this file has one code path. */
export async function connectEmbedded(dataDir: string): Promise<Connection> {
  let engine = await startEngine(dataDir);

  /** The driver asks again when it has lost its session, as it does if the kernel runs short of memory. */
  async function socket(): Promise<Duplex> {
    if (engine.socket.destroyed) engine = await startEngine(dataDir);
    return engine.socket;
  }

  const options = { max: 1, max_lifetime: null, user: 'postgres', database: 'postgres', ssl: false, onnotice() {} };
  const client = postgres({ ...options, socket } as postgres.Options<Record<string, never>>);

  // Postgres in single-user mode has no background processes to do these.
  const upkeep = setInterval(
    () =>
      client`vacuum analyze goals, goal_texts`
        .then(() => client`vacuum events, blobs`)
        .then(() => client`checkpoint`)
        .catch(() => {}),
    UPKEEP_MS,
  );

  return {
    client,
    async close() {
      clearInterval(upkeep);
      await client.end({ timeout: 5 });
      engine.socket.destroy();
      await engine.exited;
    },
  };
}

/** The engine has one session, and lasts as long as its socket. */
async function startEngine(dataDir: string): Promise<{ socket: Duplex; exited: Promise<unknown> }> {
  const child = fork(new URL(`./pglite-worker${extname(import.meta.url)}`, import.meta.url), [dataDir], {
    env: { NODE_COMPILE_CACHE: process.getBuiltinModule('node:module').getCompileCacheDir() },
    // By default V8 optimises much that only start-up runs, which takes more CPU than start-up itself.
    execArgv: ['--wasm-tiering-budget=200000000'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [greeting] = await Promise.race([once(child, 'message'), exited]);
  if (greeting !== 'ready') {
    throw new Fault('unavailable', `The database in ${dataDir} did not open. The server's log says why.`);
  }

  const socket = new Duplex({
    read() {},
    write: (request: Buffer, _encoding, done) => child.send(request, done),
    final(done) {
      this.push(null);
      done();
    },
    destroy(error, done) {
      if (child.connected) child.disconnect();
      done(error);
    },
  });
  child.on('message', (reply: Uint8Array) => reply.length > 0 && !socket.writableEnded && socket.push(reply));
  child.on('exit', () => socket.destroy());
  return { socket, exited };
}

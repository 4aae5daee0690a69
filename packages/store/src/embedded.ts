import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import postgres from 'postgres';
import type { Connection } from './connection.ts';

const UPKEEP_MS = 120_000;

/** PGlite behind the same driver as real Postgres, so that everything above this file has one code path. */
export async function connectEmbedded(dataDir: string): Promise<Connection> {
  await mkdir(dirname(dataDir), { recursive: true, mode: 0o700 });
  const entry = new URL(`./pglite-worker${extname(import.meta.url)}`, import.meta.url);
  const worker = new Worker(entry, { workerData: dataDir });
  await once(worker, 'message');

  const socket = new Duplex({
    read() {},
    write(request: Buffer, _encoding, done) {
      // A copy, because posting a view would send the whole of the driver's buffer.
      worker.postMessage(new Uint8Array(request));
      done();
    },
    final(done) {
      this.push(null);
      done();
    },
  });
  worker.on('message', (reply: Uint8Array) => {
    if (reply.length > 0 && !socket.writableEnded) socket.push(reply);
  });

  // There is one session, which must last as long as the process.
  const options = { max: 1, max_lifetime: null, user: 'postgres', database: 'postgres', ssl: false, onnotice() {} };
  const client = postgres({ ...options, socket: () => socket } as postgres.Options<Record<string, never>>);

  // Postgres in single-user mode has no background processes to do these.
  const upkeep = setInterval(
    () => client`vacuum analyze goals, goal_texts`.then(() => client`checkpoint`).catch(() => {}),
    UPKEEP_MS,
  );

  return {
    client,
    async close() {
      clearInterval(upkeep);
      await client.end();
      worker.postMessage(null);
      await once(worker, 'exit');
    },
  };
}

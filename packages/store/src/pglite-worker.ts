/**
 * Hosts PGlite on a thread of its own, since its queries block. Each message is Postgres's wire protocol,
 * and `null` asks for a clean shutdown.
 */
import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

async function open(dataDir: string): Promise<PGlite> {
  // PGlite starts Postgres with `-F` (no fsync), and its file layer implements neither fsync nor fdatasync.
  const startParams = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'];
  const database = await PGlite.create({ dataDir, startParams: [...startParams, '-c', 'shared_buffers=16MB'] });
  (database.Module as unknown as { NODEFS: HostFiles }).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** Made aside and renamed, so that a crash cannot leave half a database in place. */
async function create(dataDir: string): Promise<void> {
  const partial = `${dataDir}.partial`;
  rmSync(partial, { recursive: true, force: true });
  await (await open(partial)).close();
  renameSync(partial, dataDir);
}

const dataDir: string = workerData;
if (!existsSync(dataDir)) await create(dataDir);
const database = await open(dataDir);

parentPort?.on('message', async (request: Uint8Array | null) => {
  if (request) return parentPort?.postMessage(database.execProtocolRawSync(request));
  await database.close();
  parentPort?.close();
});
parentPort?.postMessage('ready');

/**
 * Hosts PGlite in a process of its own. Its queries block, and in the server its memory would make every `git` that is
 * started several times slower. Each message is Postgres's wire protocol. It shuts down when its server goes.
 */
import { once } from 'node:events';
import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { lockFile } from '@pawl/lock';

/** How long the database of a server that has just died may take to shut down. */
const HANDOVER_MS = 60_000;

interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

async function open(dataDir: string): Promise<PGlite> {
  // PGlite starts Postgres with `-F` (no fsync), and its file layer implements neither fsync nor fdatasync.
  const startParams = [...PGlite.defaultStartParams.filter((param) => param !== '-F'), '-c', 'wal_sync_method=fsync'];
  const database = await PGlite.create({ dataDir, startParams: [...startParams, '-c', 'shared_buffers=16MB'] });
  const { NODEFS }: { NODEFS: HostFiles } = database.Module;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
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

// A service manager signals every process of the server, which still needs its database to stop in good order.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
const answer = (message: Uint8Array | string) => process.send?.(message, () => {});

const [dataDir = ''] = process.argv.slice(2);
// Two processes in one database would corrupt it.
using lock = await lockFile(`${dataDir}.lock`, HANDOVER_MS);
if (!lock) throw new Error(`Another process has the database in ${dataDir} open.`);
if (!existsSync(dataDir)) await create(dataDir);
const database = await open(dataDir);

process.on('message', (request: Uint8Array) => answer(database.execProtocolRawSync(request)));
answer('ready');
if (process.connected) await once(process, 'disconnect');
await database.close();

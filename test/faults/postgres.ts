import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, globSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import postgres from 'postgres';
import { onTestFinished, vi } from 'vitest';
import { tempDir } from '../repository.ts';

const NOBODY = 65_534;

// Debian keeps the server's programs off PATH.
const tool = (name) => globSync(`/usr/lib/postgresql/*/bin/${name}`).sort().at(-1) ?? name;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** A Postgres server of the running test's own. */
export async function startPostgres() {
  const [cwd, password, port] = [tempDir(), randomUUID(), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, NOBODY, NOBODY);
  writeFileSync(join(cwd, 'password'), password);
  const init = '--pgdata data --username pawl --pwfile password --auth password --encoding UTF8 --no-locale --no-sync';
  await promisify(execFile)(tool('initdb'), init.split(' '), { cwd, ...user });

  async function launch() {
    const flags = `-D data -h 127.0.0.1 -p ${port} -k ${cwd} -c fsync=off -c max_connections=200`;
    const server = spawn(tool('postgres'), flags.split(' '), { cwd, stdio: ['ignore', 'ignore', 'pipe'], ...user });
    const exited = once(server, 'exit');
    // On SIGQUIT it writes no checkpoint, so it recovers as after a crash.
    const crash = async () => void (server.kill('SIGQUIT') && (await exited));
    onTestFinished(crash);
    for await (const line of createInterface(server.stderr)) {
      if (line.includes('ready to accept connections')) return server.stderr.resume() && crash;
    }
    throw new Error('Postgres ended before it was ready.');
  }

  let crash = await launch();
  const url = `postgres://pawl:${password}@127.0.0.1:${port}/postgres`;
  const sql = postgres(url, { max: 2, backoff: () => 0.1, onnotice() {} });
  onTestFinished(() => sql.end({ timeout: 0 }));
  return {
    url,
    sql,
    async crash(downtime) {
      await crash();
      await downtime();
      // Another program's connection may have borrowed the port meanwhile.
      crash = await vi.waitFor(launch, { timeout: 120_000, interval: 500 });
    },
  };
}

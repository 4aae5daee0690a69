import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { tempDir } from './repository.ts';

// Debian puts the server where only root's PATH looks.
const env = { PATH: `${process.env.PATH}:/usr/sbin` };

/** Whether tests on real NATS should run. In CI they always do, and fail if there is none. */
export const hasNats = process.env.CI === 'true' || !spawnSync('nats-server', ['--version'], { env }).error;

async function launch(port: string, flags: string[]) {
  const server = spawn('nats-server', ['--addr', '127.0.0.1', '--port', port, ...flags], { env });
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  const kill = async () => void (server.kill('SIGKILL') && (await exited));
  onTestFinished(kill);
  for await (const line of createInterface(server.stderr)) {
    const [, chosen] = /client connections on .*:(\d+)/.exec(line) ?? [];
    if (chosen) return { port: chosen, kill };
  }
  throw new Error('nats-server ended before it listened.');
}

/** A server of the running test's own. */
export async function startNats({ jetstream = true, flags = [] as string[] } = {}) {
  const fresh = () => [...flags, ...(jetstream ? ['--jetstream', '--store_dir', tempDir()] : [])];
  let current = fresh();
  let server = await launch('-1', current);
  return {
    url: `nats://127.0.0.1:${server.port}`,
    kill: () => server.kill(),
    async restart({ keepData }: { keepData: boolean }) {
      await server.kill();
      if (!keepData) current = fresh();
      server = await launch(server.port, current);
    },
  };
}

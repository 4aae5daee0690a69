import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { findEngine, pullIfMissing } from '../src/docker/engine.ts';
import { createRuntimes } from '../src/index.ts';
import { folderWith } from './harness.ts';

afterEach(() => vi.unstubAllEnvs());

/** A machine with no bubblewrap, where Docker Desktop has stopped and left its socket behind. */
async function machineWithEngine(socket, serve = (_request, response) => response.end('OK')) {
  const home = folderWith({ '.docker/run/docker.sock': '' });
  vi.stubEnv('HOME', home).stubEnv('XDG_RUNTIME_DIR', join(home, 'run')).stubEnv('DOCKER_HOST', '');
  vi.stubEnv('PAWL_BWRAP', '').stubEnv('PATH', home);
  mkdirSync(dirname(join(home, socket)), { recursive: true });
  const engine = createServer(serve);
  await once(engine.listen(join(home, socket)), 'listening');
  onTestFinished(() => engine.close());
  return home;
}

test.each([
  '.docker/desktop/docker.sock',
  '.orbstack/run/docker.sock',
  '.colima/default/docker.sock',
  'run/podman/podman.sock',
])('with no bubblewrap, the engine at %s is the default', async (socket) => {
  const home = await machineWithEngine(socket);
  expect((await createRuntimes({ dataDir: home }).pick('auto')).name).toBe('docker');
  expect(await (await findEngine()).modem.getSocketPath()).toBe(join(home, socket));
});

test('a DOCKER_HOST that does not answer is named, and no other engine is used', async () => {
  const home = await machineWithEngine('.orbstack/run/docker.sock');
  vi.stubEnv('DOCKER_HOST', `unix://${home}/gone.sock`);
  await expect(createRuntimes({ dataDir: home }).pick('auto')).rejects.toThrow(
    /bubblewrap.*No Docker engine answers.*gone\.sock/s,
  );
});

test('a pull that fails part-way is a failure, with its cause', async () => {
  await machineWithEngine('.orbstack/run/docker.sock', ({ url }, response) => {
    if (url.endsWith('/json')) response.statusCode = 404;
    response.end('{"status":"Downloading"}\n{"error":"no space left on device"}\n');
  });
  await expect(pullIfMissing(await findEngine(), 'shop:1')).rejects.toThrow(/shop:1 cannot be pulled: no space left/);
});

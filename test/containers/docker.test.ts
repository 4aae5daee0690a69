import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import {
  folderWith,
  openSandbox,
  otherServer,
  serveOnHost,
  testRuntimes,
  trustedSite,
} from '../../packages/sandbox/test/harness.ts';
import { containerContract, POSTGRES } from './contract.ts';
import { IMAGES } from './images.ts';

process.env.PAWL_RELAY_IMAGE = IMAGES.sandbox;
const { runtimes, dataDir } = testRuntimes();
const runtime = await runtimes.pick('docker');
const open = (options) => openSandbox(runtime, { image: IMAGES.bare, ...options });
const list = (goalId, ...command) =>
  execFileSync('docker', [...command, '--quiet', '--filter', `label=pawl.dev/goal=${goalId}`], { encoding: 'utf8' })
    .split('\n')
    .filter(Boolean);

containerContract(runtime, await trustedSite());

test('a container has only a loopback, on which an allowed port of the host appears', async () => {
  const { port } = await serveOnHost();
  const { sh } = await open({ allowHosts: [`localhost:${port}`] });
  expect(await sh('tail -n +2 /proc/net/route')).toBe('');
  expect(
    await sh(String.raw`exec 3<>/dev/tcp/127.0.0.1/${port}; printf 'GET / HTTP/1.0\r\n\r\n' >&3; cat <&3`),
  ).toContain('from the host');
});

test('a command past the limit on processes is told so', async () => {
  const { run } = await open({ resources: { processes: 32 } });
  const forks = `perl -e 'for (1..50) { defined($p = fork) or exit 1; $p or exec "sleep", "0.5" } END { 1 while wait > 0; $? = 1 }'`;
  expect(await run(forks)).toMatchObject({ stoppedBy: 'processes' });
});

test('nothing runs on after a server is killed, and removing its goal leaves nothing', async () => {
  const goalId = randomUUID();
  onTestFinished(() => runtime.remove(goalId));
  const settings = { image: IMAGES.bare, services: [POSTGRES] };
  const { server } = await otherServer({
    options: { dataDir },
    name: 'docker',
    goalId,
    settings,
    command: 'sleep 600 &',
  });
  expect(list(goalId, 'ps')).toHaveLength(3);

  server.kill('SIGKILL');
  await expect.poll(() => list(goalId, 'ps'), { timeout: 20_000 }).toEqual([]);
  await runtime.remove(goalId);
  expect([list(goalId, 'ps', '--all'), list(goalId, 'volume', 'ls')]).toEqual([[], []]);
});

test("a closed verifier's containers and volumes go without waiting for its goal", async () => {
  const { goalId, close } = await open({ role: 'verifier' });
  expect(list(goalId, 'volume', 'ls')).toHaveLength(2);
  await close();
  expect([list(goalId, 'ps', '--all'), list(goalId, 'volume', 'ls')]).toEqual([[], []]);
});

test('the engine is found from inside a bundle too', () => {
  const outfile = join(folderWith(), 'bundle.mjs');
  const contents = `import { findEngine } from '../../packages/sandbox/src/docker/engine.ts';
    console.log(String(await (await findEngine()).ping()));`;
  const banner = { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" };
  const options = { bundle: true, format: 'esm', platform: 'node', external: ['cpu-features'] } as const;
  buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, outfile, banner, ...options });
  expect(execFileSync(process.execPath, [outfile], { encoding: 'utf8' })).toBe('OK\n');
});

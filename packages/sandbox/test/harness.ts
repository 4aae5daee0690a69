import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { getCACertificates, setDefaultCACertificates } from 'node:tls';
import { DEFAULT_SETTINGS } from '@pawl/proto';
import { afterAll, onTestFinished } from 'vitest';
import { issueCertificate } from '../../proxy/src/certificate.ts';
import { createRuntimes } from '../src/index.ts';

/** A folder with these files in it, all executable, that lasts as long as the test. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pawl-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  return folder;
}

/** Runtimes that last as long as the test file. */
export function testRuntimes(options) {
  const dataDir = mkdtempSync(join(tmpdir(), 'pawl test é-'));
  const runtimes = createRuntimes({ dataDir, ...options });
  afterAll(async () => {
    await runtimes.close();
    rmSync(dataDir, { recursive: true });
  });
  return { dataDir, runtimes };
}

/** Opens a sandbox whose goal is removed when the test ends. */
export function openSandbox(runtime, { goalId = randomUUID(), ...options } = {}) {
  onTestFinished(() => runtime.remove(goalId));
  return startSandbox(runtime, { goalId, ...options });
}

/** `sh` runs a command and gives its trimmed output. */
export async function startSandbox(runtime, options) {
  const { goalId, role = 'actor', round = 1, toolchain, registries, signal, resources, ...settings } = options;
  const limits = { ...DEFAULT_SETTINGS.resources, ...resources };
  const sandbox = await runtime.open(
    { goalId, role, round, toolchain, registries, settings: { ...DEFAULT_SETTINGS, ...settings, resources: limits } },
    signal ?? new AbortController().signal,
  );
  const run = (command, more) => sandbox.run(command, { timeoutSeconds: 60, ...more });
  return { ...sandbox, goalId, run, sh: async (command) => (await run(command)).output.trim() };
}

/** With `tls`, a certificate and its key, it speaks HTTPS. */
export async function serveOnHost(handler = (_request, response) => response.end('from the host'), options = {}) {
  const { address = '127.0.0.1', tls } = options;
  const requests = [];
  const server = tls ? createSecureServer(tls, handler) : createServer(handler);
  server.on('request', (request) => requests.push(request));
  await once(server.listen(0, address), 'listening');
  onTestFinished(() => server.close());
  return { requests, port: server.address().port };
}

/** A company's authority, which this process trusts from now on, and a certificate from it for this machine. */
export async function trustedSite(address = '127.0.0.1') {
  const { authority, ...tls } = await issueCertificate([address]);
  setDefaultCACertificates([...getCACertificates(), authority]);
  return { address, tls, authority };
}

/** Runs a command in another server's sandbox, and resolves once that server has printed the output. */
export async function otherServer(order, stdio = []) {
  const script = join(import.meta.dirname, 'server.ts');
  const server = spawn(process.execPath, [script, JSON.stringify(order)], {
    stdio: ['ignore', 'pipe', 'inherit', ...stdio],
  });
  onTestFinished(() => server.kill('SIGKILL'));
  return { server, output: String(await once(server.stdout, 'data')) };
}

/** Prints the ids of the processes whose name is the given one. */
export const processesNamed = (name) =>
  `for p in /proc/[0-9]*; do read -rd '' name <$p/cmdline && [[ $name == ${name} ]] && echo \${p#/proc/}; done 2>/dev/null`;

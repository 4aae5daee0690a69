/** The built product, run as a user runs it. */
import { type ChildProcess, spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { openStore } from '@pawl/store';
import { vi } from 'vitest';

const root = join(import.meta.dirname, '../..');
const PAWL = join(root, 'bin/pawl.js');

export const until = (probe) => vi.waitUntil(probe, { timeout: 60_000, interval: 25 });

/** Making a database takes seconds, so every test's starts as a copy of one. */
export async function emptyDatabase() {
  const migrations = readFileSync(join(root, 'packages/store/assets/migrations/meta/_journal.json'));
  const template = join(root, 'node_modules/.cache/pawl', hash('sha1', migrations));
  if (!existsSync(template)) {
    const directory = `${template}-${process.pid}`;
    await (await openStore({ directory }, 'secret')).close();
    if (existsSync(template)) rmSync(directory, { recursive: true });
    else renameSync(directory, template);
  }
  return template;
}

/** A data folder with a server on it. Neither sees the PAWL_ variables or provider keys of whoever runs the tests. */
export async function startServer(extraEnv = {}, integrations = undefined) {
  const home = join(mkdtempSync(join(tmpdir(), 'pawl-e2e-')), 'home');
  mkdirSync(home);
  if (integrations) writeFileSync(join(home, 'integrations.json'), JSON.stringify(integrations));
  if (!extraEnv.PAWL_DATABASE_URL) cpSync(await emptyDatabase(), join(home, 'database'), { recursive: true });
  const inherited = Object.entries(process.env).filter(([name]) => !/^PAWL_(?!BWRAP)|_API_KEY$/.test(name));
  // Extra certificates double the time that Node takes to start. A test that reaches a real registry passes them itself.
  const env = { ...Object.fromEntries(inherited), NODE_EXTRA_CA_CERTS: undefined, PAWL_HOME: home, ...extraEnv };
  // A test's goal does not keep the machine awake.
  Object.assign(env, { DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(home, 'no-bus')}` });
  const serverFile = join(home, 'server.json');
  let child: ChildProcess;

  const server = {
    home,
    url: '',
    token: '',

    async start(port = '0') {
      rmSync(serverFile, { force: true });
      child = spawn(PAWL, ['serve', '--port', port], { env, stdio: ['ignore', 'ignore', 'inherit'] });
      await until(() => existsSync(serverFile));
      Object.assign(server, JSON.parse(readFileSync(serverFile, 'utf8')));
    },

    async kill(signal) {
      if (child.exitCode !== null || child.signalCode) return;
      child.kill(signal);
      await once(child, 'exit');
    },

    async remove() {
      await server.kill('SIGTERM');
      rmSync(dirname(home), { recursive: true, force: true, maxRetries: 5 });
    },

    /** Runs one command. `goal` is its output as JSON. */
    async cli(args, options = {}) {
      const command = spawn(PAWL, args, {
        cwd: options.cwd,
        env: { ...env, ...options.env },
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      const [stdout, stderr, [code]] = await Promise.all([
        text(command.stdout),
        text(command.stderr),
        once(command, 'exit'),
      ]);
      return { code, stdout, stderr, goal: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined };
    },

    async http(method, path, body, headers = {}) {
      const response = await fetch(`${server.url}${path}`, {
        method,
        body: JSON.stringify(body),
        headers: {
          authorization: `Bearer ${server.token}`,
          ...(body && { 'content-type': 'application/json' }),
          ...headers,
        },
      });
      const type = response.headers.get('content-type') ?? '';
      return { status: response.status, type, body: await (type.includes('json') ? response.json() : response.text()) };
    },

    goal: async (id) => (await server.http('GET', `/v1/goals/${id}`)).body,

    async events(id, type) {
      const events = [];
      for (let after = 0; after !== null; ) {
        const { body } = await server.http('GET', `/v1/goals/${id}/events?after=${after}`);
        events.push(...body.items);
        after = body.next;
      }
      return events.filter((event) => !type || event.type === type);
    },

    wait: async (id) => (await server.cli(['wait', id, '--json'])).goal,
  };
  await server.start();
  return server;
}

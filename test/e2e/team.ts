/** A team's server from the built product: each service a process of its own, on real Postgres and NATS. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import postgres from 'postgres';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { freshDatabase, hasPostgres } from '../database.ts';
import { serveGit } from '../git-server.ts';
import { hasNats, startNats } from '../nats.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { CALCULATOR } from './script.ts';
import { until } from './server.ts';

const PAWL = join(import.meta.dirname, '../../bin/pawl.js');
/** No key or proxy of whoever runs the tests. */
const machine = { PATH: process.env.PATH, HOME: process.env.HOME, PAWL_BWRAP: process.env.PAWL_BWRAP };

export const canRunTeam = hasPostgres && hasNats;
export const WORKERS = ['controller', 'verifier', 'judge'];
export const GIT_TOKEN = 'top-secret-git-token';

export async function freePort() {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/** Somebody who calls the server, with the headers that `proof` gives. */
function caller(url, proof, onResponse = (_response) => {}) {
  async function send(method, path, body = undefined, headers = {}) {
    const isJson = body && !(body instanceof URLSearchParams);
    const response = await fetch(new URL(path, url), {
      method,
      redirect: 'manual',
      body: isJson ? JSON.stringify(body) : body,
      headers: { ...proof(), ...(isJson && { 'content-type': 'application/json' }), ...headers },
    });
    onResponse(response);
    const reply = response.headers.get('content-type')?.includes('json') ? response.json() : response.text();
    return { status: response.status, headers: response.headers, body: await reply };
  }

  return {
    send,
    get: (path) => send('GET', path),
    post: (path, body = undefined) => send('POST', path, body),
    async socket(path, headers = {}) {
      const socket = new WebSocket(new URL(path, url), { headers: { ...proof(), ...headers } });
      await once(socket, 'open');
      onTestFinished(() => socket.terminate());
      return socket;
    },
  };
}

/** Keeps cookies and a session, as the web app's tab does, and follows no redirect by itself. */
export function browserAt(url) {
  const jar = new Map();
  let session = {};
  const proof = () => ({ cookie: [...jar].map((pair) => pair.join('=')).join('; '), ...session });
  const browser = caller(url, proof, ({ headers }) => {
    for (const [, name, value] of headers.getSetCookie().map((line) => /^([^=]+)=([^;]*)/.exec(line)))
      jar.set(name, value);
  });
  async function signIn(body) {
    const reply = await browser.post('/auth/session', body);
    if (reply.status === 200) session = { authorization: `Bearer ${reply.body.token}` };
    return reply;
  }
  return { ...browser, signIn, follow: (link) => signIn({ code: new URL(link).hash.slice(1) }) };
}

function holderOf(token, url) {
  const api = caller(url, () => ({ authorization: `Bearer ${token}` }));
  return {
    ...api,
    async start(workspace, fields = {}) {
      const { status, body } = await api.post('/v1/goals', { workspace, objective: 'Fix add', ...fields });
      if (status !== 201) throw new Error(body.detail);
      return body;
    },
    wait: (id) =>
      until(async () => {
        const { body } = await api.get(`/v1/goals/${id}`);
        return !['queued', 'running'].includes(body.status) && body;
      }),
    async cli(args, { cwd = undefined, env = {}, input = '', onLine = (_line) => {} } = {}) {
      const variables = { ...machine, PAWL_HOME: tempDir(), PAWL_URL: url, PAWL_TOKEN: token, ...env };
      const command = spawn(PAWL, args, { cwd, env: variables });
      onTestFinished(() => void command.kill());
      const ended = Promise.all([text(command.stderr), once(command, 'exit')]);
      command.stdin.end(input);
      let stdout = '';
      for await (const line of createInterface(command.stdout)) {
        stdout += `${line}\n`;
        await onLine(line);
      }
      const [stderr, [code]] = await ended;
      return { code, stdout, stderr };
    },
  };
}

/** Without `services` there is only a gateway, so goals stay in the queue. Only those that call a model get its key. */
export async function startTeam({ model = undefined, services = [], team = {}, port = 0, env = {} } = {}) {
  const [database, nats] = await Promise.all([freshDatabase(), startNats()]);
  const token = 'the-first-admin-token-of-this-team';
  const shared = {
    PAWL_DATABASE_URL: database,
    PAWL_NATS_URL: nats.url,
    PAWL_SECRET: 'a-secret-that-all-the-services-share',
    PAWL_MODEL: model?.env.PAWL_MODEL ?? 'openai-compatible/scripted',
    PAWL_ADMIN_TOKEN: token,
    PAWL_TEAM: JSON.stringify({ allowHttp: true, ...team }),
  };
  let logs = '';

  async function start(service, overrides = {}, chosenPort = 0) {
    const keys = ['controller', 'judge'].includes(service) ? model.env : {};
    const child = spawn(PAWL, ['serve', '--service', service, '--port', String(chosenPort)], {
      env: { ...machine, PAWL_HOME: tempDir(), ...shared, ...keys, ...env, ...overrides },
    });
    const exited = once(child, 'exit');
    onTestFinished(async () => void (child.kill() && (await exited)));
    const started = Promise.withResolvers<{ url: string }>();
    exited.then(() => started.reject(new Error(logs)));
    for (const output of [child.stdout, child.stderr]) {
      createInterface(output).on('line', (line) => {
        logs += `${line}\n`;
        if (line.includes('"msg":"started"'))
          started.resolve({ url: `http://127.0.0.1:${new URL(JSON.parse(line).url).port}` });
      });
    }
    return started.promise;
  }

  const [{ url }] = await Promise.all([start('gateway', {}, port), ...services.map((service) => start(service))]);
  const admin = holderOf(token, url);
  return {
    url,
    token,
    admin,
    start,
    logs: () => logs,
    as: (given, at = url) => holderOf(given, at),
    browser: (at = url) => browserAt(at),

    async person(user, role, workspaces = undefined) {
      return holderOf((await admin.post('/v1/tokens', { user, role, workspaces })).body.token, url);
    },

    async addWorkspace(name, fields = {}, files = CALCULATOR) {
      const remote = await serveGit(makeRepository(files), GIT_TOKEN);
      const credential = { kind: 'https', username: 'bot', token: GIT_TOKEN };
      await admin.post('/v1/workspaces', { name, repository: remote.location, credential, ...fields });
      return remote;
    },

    async query(...template) {
      const sql = postgres(database);
      return sql(...template).finally(() => sql.end());
    },

    /** Every row of every table, as text. */
    async everythingStored() {
      const sql = postgres(env.PAWL_DATABASE_URL ?? database, { connection: { bytea_output: 'escape' } });
      const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
      const rows = await Promise.all(tables.map(({ tablename }) => sql`select t::text from ${sql(tablename)} t`));
      await sql.end();
      return JSON.stringify(rows);
    },
  };
}

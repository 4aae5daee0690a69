import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, Role } from '@pawl/proto';
import * as fc from 'fast-check';
import postgres from 'postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { freshDatabase } from '../database.ts';
import { operationsOf, requestFor } from './openapi.ts';
import { announceBody } from './oversized.ts';
import { until } from './server.ts';
import { canRunTeam, startTeam } from './team.ts';

const TURNS = Number(process.env.PAWL_FUZZ_TURNS ?? 16);
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=192' };

describe.runIf(canRunTeam)('a gateway', () => {
  test('answers any request for any route with no 500, keeps to its roles, and keeps workspaces apart', async () => {
    const team = await startTeam({ team: { requestsPerMinute: 1_000_000 } });
    const [remote] = await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const goals = [await team.admin.start('shop'), await team.admin.start('vault', { objective: 'Classified' })];
    const callers = { admin: team.admin };
    for (const role of ['viewer', 'operator']) callers[role] = await team.person(role, role, ['shop']);
    const operations = await operationsOf(team.admin);

    // What each collection holds, such as /v1/goals. Whatever a request makes joins it, so new routes find their own.
    const members = { goals: goals.map(({ id }) => id), workspaces: ['shop', 'vault'] };
    const foreign = new Set([goals[1].id, 'vault']);
    const broken = [];
    const succeeded = new Set();

    async function send(operation, role, seed) {
      const collection = operation.path.split('/')[2];
      const known = {
        address: remote.location,
        workspace: ['shop', 'vault'],
        workspaces: ['shop'],
        path: members[collection] ?? ['shop'],
      };
      const [{ url, params, headers, body }] = await fc.sample(requestFor(operation, known), {
        seed,
        numRuns: 1,
        unbiased: true,
      });
      const reply = await callers[role].send(operation.method, url, body, headers);
      const expectThat = (holds, what) =>
        holds ||
        broken.push(`${what}: ${role} ${operation.method} ${url.slice(0, 200)} ${JSON.stringify(body)?.slice(0, 300)}`);

      expectThat(reply.status !== 500, 'a 500');
      if (Role.options.indexOf(role) < Role.options.indexOf(operation.role))
        expectThat([403, 404, 414].includes(reply.status), 'let in');
      if (reply.status >= 300) return;
      succeeded.add(operation.name);
      if (role !== 'admin') {
        expectThat(!Object.values(params).some((value) => foreign.has(value)), 'a foreign object');
        expectThat(!/Classified|"vault"/.test(JSON.stringify(reply.body)), 'a leak');
      }
      const made =
        operation.method === 'POST' && operation.path === `/v1/${collection}` && (reply.body.id ?? reply.body.name);
      if (made) members[collection] = [...(members[collection] ?? []), made];
      if (made && reply.body.workspace === 'vault') foreign.add(made);
    }

    for (let turn = 0; turn < TURNS; turn++) {
      for (const [index, operation] of operations.entries()) {
        const role = ['admin', 'operator', 'admin', 'viewer'][turn % 4];
        // Some routes answer once a worker is done, and there is none here. The log shows what fails unseen.
        const sent = send(operation, role, turn * 1000 + index).catch((error) =>
          broken.push(`${operation.name}: ${error}`),
        );
        await Promise.race([sent, sleep(300)]);
      }
    }

    expect(broken).toEqual([]);
    expect(team.logs().match(/.*"level":"error".*/g)).toBeNull();
    expect((await team.admin.get('/readyz')).status).toBe(200);
    expect(succeeded.size).toBeGreaterThan(operations.length / 2);
  });

  test('with a small heap refuses what is past a limit by name, and takes what is just under it', async () => {
    const team = await startTeam({ env: SMALL_HEAP });
    await team.addWorkspace('shop');
    const post = async (fields) => {
      const headers = { authorization: `Bearer ${team.token}`, 'content-type': 'application/json' };
      const body = `{"workspace":"shop","objective":"Fix \\"[add\\\\",${fields}}`;
      return (await fetch(`${team.url}/v1/goals`, { method: 'POST', headers, body })).json();
    };
    const field = (name, value) => `"${name}":${JSON.stringify(value)}`;
    const attachment = (mebibytes) => field('attachments', [{ name: 'a', base64: 'A'.repeat(mebibytes * 2 ** 20) }]);
    const many = (item) => Array.from({ length: LIMITS.listItems }, (_, index) => item(index, 'x'.repeat(8000)));

    for (const [fields, status, cause] of [
      [`"criteria":[${'{},'.repeat(5_000_000)}{}]`, 400, '100000 values'],
      [`"criteria":[${'{},'.repeat(40_000)}{}]`, 400, 'criteria'],
      [`"env":${'['.repeat(1_000_000)}`, 400, '64 deep'],
      [
        field(
          'checks',
          many((index, text) => text + index),
        ),
        400,
        '1000000 characters',
      ],
      [
        field(
          'criteria',
          many((_, command) => ({ kind: 'command', command })),
        ),
        400,
        '1000000 characters',
      ],
    ]) {
      expect(await post(fields)).toMatchObject({ status, detail: expect.stringContaining(cause) });
    }
    expect(await post(attachment(15))).toMatchObject({ status: 'queued' });

    const authorization = `Bearer ${team.token}`;
    expect(await announceBody(`${team.url}/v1/goals`, LIMITS.requestBytes + 1, { authorization })).toMatchObject({
      status: 413,
      detail: expect.stringContaining('16 MiB'),
    });
  });

  test('opens each WebSocket only to those who may read it, and only so many to one person', async () => {
    const team = await startTeam();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const [own, secret] = [await team.admin.start('shop'), await team.admin.start('vault')];
    const sockets = (await operationsOf(team.admin)).filter(({ summary }) => summary?.startsWith('WebSocket'));
    expect(sockets.length).toBeGreaterThanOrEqual(2);

    for (const { path } of sockets) {
      await expect(team.as('pawl_unknown').socket(path.replace('{id}', own.id))).rejects.toThrow('401');
      for (const role of ['viewer', 'operator']) {
        const caller = await team.person(role, role, ['shop']);
        const socket = await caller.socket(path.replace('{id}', own.id));
        socket.send('x'.repeat(LIMITS.socketMessageBytes + 1));
        expect((await once(socket, 'close'))[0]).toBe(1009);
        if (path.includes('{id}')) await expect(caller.socket(path.replace('{id}', secret.id))).rejects.toThrow('404');
      }
    }

    const open = () => team.admin.socket('/v1/stream');
    const held = [];
    while (held.length < LIMITS.callerSockets) held.push(...(await Promise.all(Array.from({ length: 100 }, open))));
    await expect(open()).rejects.toThrow('429');
    await (await team.person('ana', 'viewer')).socket('/v1/stream');
    held[0].terminate();
    await until(() => open().catch(() => false));
  });

  test('holds little for WebSocket clients that stop reading, and loses them no event', async () => {
    const url = await freshDatabase();
    const team = await startTeam({ env: { ...SMALL_HEAP, PAWL_DATABASE_URL: url } });
    await team.addWorkspace('shop');
    const { id } = await team.admin.start('shop');
    const seqs = Array.from({ length: 60 }, (_, index) => index + 1);
    const sql = postgres(url);
    await sql`
      insert into events (goal_id, seq, type, body)
      select ${id}, seq, 'goal.notice', json_build_object('seq', seq, 'text', repeat('x', 1000000)) from generate_series(2, 60) seq`;
    await sql.end();
    const residentBytes = async () =>
      Number(/^process_resident_memory_bytes (\d+)/m.exec((await team.admin.get('/metrics')).body)[1]);
    const before = await residentBytes();

    const clients = [];
    for (let count = 0; count < 20; count++) {
      const socket = new WebSocket(`${team.url}/v1/goals/${id}/stream`, {
        headers: { authorization: `Bearer ${team.token}` },
      });
      onTestFinished(() => socket.terminate());
      const client = { socket, seqs: [], pongs: [] };
      socket
        .on('message', (message) => client.seqs.push(JSON.parse(message).seq))
        .on('pong', (pong) => client.pongs.push(`${pong}`));
      await once(
        socket.once('open', () => socket.pause()),
        'open',
      );
      clients.push(client);
    }
    const [first, last] = [clients[0], clients.at(-1)];
    for (let ping = 1; ping <= 5000; ping++) first.socket.ping(`${ping}`);
    last.socket.resume();
    await until(() => last.seqs.length === 60);

    // Together, the rest have more than a gigabyte still to read.
    expect((await residentBytes()) - before).toBeLessThan(400e6);
    first.socket.resume();
    await until(() => first.seqs.length === 60 && first.pongs.at(-1) === '5000');
    expect([first.seqs, last.seqs]).toEqual([seqs, seqs]);
    expect(first.pongs.length).toBeLessThan(5000);
  });
});

/** `pnpm record:stored` writes the fixture of this version. That of a released version is never written again. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { monthOf } from '@pawl/proto';
import { openStore } from '@pawl/store';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { freshDatabase } from '../database.ts';
import { ownPawl } from '../e2e/fixture.ts';
import { addNote, breakMul, CALCULATOR, call, fixAdd, scriptModel, verdict } from '../e2e/script.ts';
import { emptyDatabase, until } from '../e2e/server.ts';
import { makeRepository } from '../repository.ts';
import { filesOf, modelsOf, RELEASES, REMOTE } from './release.ts';

test('records what this version stores', async () => {
  const url = await freshDatabase();
  const pawl = await ownPawl({ PAWL_DATABASE_URL: url, USER: 'ana' });
  const repository = makeRepository(CALCULATOR);
  async function ask(method, path, body = undefined) {
    const reply = await pawl.http(method, `/v1/${path}`, body);
    if (reply.status >= 300) throw new Error(`${path}: ${reply.body.detail}`);
    return reply.body;
  }
  async function run(script, fields, status) {
    const goal = { workspace: 'calculator', models: modelsOf(await scriptModel(script)), ...fields };
    const { id } = await ask('POST', 'goals', goal);
    expect(await pawl.wait(id)).toMatchObject({ status });
    return id;
  }

  await ask('POST', 'workspaces', { name: 'calculator', repository: repository.path });
  const terms = {
    criteria: [{ kind: 'command', command: 'grep -q + src/add.js' }],
    hiddenChecks: [{ path: 'sum', executable: true, base64: btoa('#!/bin/sh\ngrep -q b src/add.js\n') }],
    attachments: [{ name: 'notes.txt', base64: btoa('Sums add.') }],
  };
  const completed = await run(
    { actor: [...breakMul, ...fixAdd] },
    { objective: 'Fix add: 加法', ...terms },
    'completed',
  );
  const question = call('ask_user', { question: 'Is that all?' });
  const cancelled = await run({ actor: [question] }, { objective: 'Add a square root' }, 'blocked');
  await ask('POST', `goals/${cancelled}/cancel`);
  const halfDone = { actor: [...addNote('first'), question], judge: [verdict('continue')] };
  const unfinished = await run(halfDone, { objective: 'Write notes', ...terms }, 'blocked');
  for (const id of [completed, cancelled])
    await until(async () => (await pawl.events(id, 'sandbox.removed')).length > 0);

  const { token } = await ask('POST', 'tokens', { user: 'ben', role: 'viewer', workspaces: ['calculator'] });
  await ask('PUT', 'ceilings/user/ben', { maxCostUsd: 50 });
  const nightly = { name: 'nightly', cron: '0 3 1 1 *', workspace: 'calculator', objective: 'Update the notes' };
  const schedule = await ask('POST', 'schedules', { ...nightly, models: modelsOf(await scriptModel()) });
  await ask('POST', `schedules/${schedule.id}/pause`);

  // What only a remote or a chat platform would bring about.
  const secret = readFileSync(join(pawl.home, 'secret'), 'utf8');
  const store = await openStore({ url }, secret);
  await store.workspaces.insert({ name: 'shop', repository: 'https://git.example/shop.git', settings: {}, ...REMOTE });
  const address = { thread: 'C1/1', route: { channel: 'C1' } };
  await store.inbox.add('slack', { ...address, id: '1', sender: 'U1', text: '/goal status', addressed: true });
  await store.followers.add(unfinished, { kind: 'slack', address: address.thread, memo: address.route });
  await store.close();

  const ofGoal = (id) => ['', '/events', '/report', '/diff'].map((part) => `goals/${id}${part}`);
  const lists = ['goals', 'goals?search=notes', 'workspaces', 'tokens', 'ceilings', 'schedules'];
  const paths = [...lists, `usage?month=${monthOf(Date.now())}`, ...[completed, cancelled, unfinished].flatMap(ofGoal)];
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await ask('GET', path)])));
  await pawl.kill('SIGTERM');

  const dump = execFileSync('pg_dump', ['--column-inserts', '--no-owner', url], { encoding: 'utf8' });
  const embeddedPostgres = readFileSync(join(await emptyDatabase(), 'PG_VERSION'), 'utf8');
  mkdirSync(join(RELEASES, manifest.version), { recursive: true });
  const { write } = filesOf(manifest.version, repository);
  // Less the lines that only psql, or the same Postgres, would take.
  write('database.sql', dump.replace(/^(?:(?:--|\\|SET ).*)?\n/gm, ''));
  write('repository.fast-export', `${repository.git('fast-export', '--all')}\n`);
  write('facts.json', `${JSON.stringify({ secret, token, unfinished, embeddedPostgres, answers })}\n`);
});

import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { expect } from 'vitest';
import { freshDatabase, hasPostgres } from '../database.ts';
import { makeRepository } from '../repository.ts';
import { lacks } from '../tools.ts';
import { ownPawl, test } from './fixture.ts';
import { bash, CALCULATOR, FIXED_ADD, fixAdd, gate, scriptModel, verdict } from './script.ts';
import { until } from './server.ts';

/** A command that runs for long, and whether it is running. */
function sleeper() {
  const command = `sleep 100.${randomInt(1e9)}`;
  return {
    command,
    isRunning: () => execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).split('\n').includes(command),
  };
}

const engines = {
  PGlite: async () => ({}),
  ...(hasPostgres && { Postgres: async () => ({ PAWL_DATABASE_URL: await freshDatabase() }) }),
};

test.skipIf(lacks('ps')).for(Object.keys(engines))(
  'on %s, a goal goes on by itself after the server is killed during a command',
  async (engine) => {
    const pawl = await ownPawl(await engines[engine]());
    const repository = makeRepository(CALCULATOR);
    const slow = sleeper();
    const model = await scriptModel({
      actor: [fixAdd[0], bash(`echo ran >> runs; ${slow.command}`), bash('cat runs; rm runs'), fixAdd[1]],
    });
    const id = await pawl.detach(repository, model);
    await until(slow.isRunning);

    await pawl.kill('SIGKILL');
    await until(() => !slow.isRunning());
    await pawl.start();

    expect(await pawl.wait(id)).toMatchObject({ status: 'completed', rounds: 1, usage: { calls: 6 } });
    expect(model.requests).toHaveLength(6);
    expect(model.outputs()).toEqual([
      expect.stringContaining('Edited'),
      expect.stringContaining('outcome is unknown'),
      'ran',
    ]);
    expect(repository.git('log', '--format=%s')).toBe('Make add return the sum\nStart');
  },
);

test('a call that was in flight when the server died is charged in full, and the round does not land twice', async () => {
  const pawl = await ownPawl();
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({ actor: fixAdd, judge: [{ hang: true }, verdict('done')] });
  const id = await pawl.detach(repository, model);
  await until(() => model.of('judge').length > 0);

  await pawl.kill('SIGKILL');
  await pawl.start();

  expect(await pawl.wait(id)).toMatchObject({ status: 'completed', usage: { calls: 5 } });
  const [forfeited] = await pawl.events(id, 'model.failed');
  expect(forfeited.data.charge).toEqual((await pawl.events(id, 'model.reserved'))[3].data.charge);
  expect(repository.git('rev-list', '--count', 'main')).toBe('2');
});

test.skipIf(lacks('ps'))(
  'pausing ends the running command and starts no call, and resuming keeps the files',
  async ({ pawl }) => {
    const repository = makeRepository(CALCULATOR);
    const slow = sleeper();
    const model = await scriptModel({
      actor: [fixAdd[0], { calls: [...bash(slow.command).calls, ...bash('touch late').calls] }, fixAdd[1]],
    });
    const id = await pawl.detach(repository, model);
    await until(slow.isRunning);

    await pawl.cli(['pause', id]);
    await until(() => !slow.isRunning());
    expect(await pawl.cli(['wait', id, '--json'])).toMatchObject({
      code: 3,
      goal: { status: 'paused', usage: { calls: 3 } },
    });
    expect(model.requests).toHaveLength(3);

    await pawl.cli(['resume', id]);
    expect(await pawl.wait(id)).toMatchObject({ status: 'completed', rounds: 1 });
    expect(repository.git('diff', '--name-only', 'HEAD^')).toBe('src/add.js');
    expect(repository.read('src/add.js')).toBe(FIXED_ADD);
  },
);

test('goals past the capacity queue, and start when a place is free', async () => {
  const pawl = await ownPawl({ PAWL_CAPACITY: '2' });
  const gates = [1, 2, 3].map(() => gate(fixAdd[0]));
  const ids = [];
  for (const step of gates)
    ids.push(await pawl.detach(makeRepository(CALCULATOR), await scriptModel({ actor: [step] })));
  await Promise.all([gates[0].reached, gates[1].reached]);

  const { goal: listed } = await pawl.cli(['list', '--json']);
  expect(listed.map(({ status }) => status)).toEqual(['queued', 'running', 'running']);

  await pawl.cli(['pause', ids[0]]);
  await gates[2].reached;
  gates[2].open();
  expect((await pawl.wait(ids[2])).status).toBe('completed');
});

test('a second server on the same data folder is refused', async ({ pawl }) => {
  const second = await pawl.cli(['serve', '--port', '0']);
  expect(second.stderr).toContain('already running');
  expect((await pawl.http('GET', '/readyz')).status).toBe(200);
});

import { describe, expect } from 'vitest';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { CALCULATOR, fixAdd, scriptModel } from './script.ts';
import { until } from './server.ts';
import { canRunTeam, startTeam } from './team.ts';

const EVERY_SECOND = '* * * * * *';
const YEARLY = { workspace: 'shop', objective: 'Fix add', cron: '0 0 1 1 *' };

test('a local schedule starts a goal on the models that were lent to it, after a restart too', async ({ pawl }) => {
  const model = await scriptModel({ actor: [...fixAdd] });
  const options = { cwd: makeRepository(CALCULATOR).path, env: model.env };
  const schedule = (...args) => pawl.cli(['schedule', ...args], options);
  const add = ['add', 'nightly', 'Fix add', '--cron', EVERY_SECOND, '--review', 'Looks right'];
  expect((await pawl.cli(['schedule', ...add], { cwd: options.cwd })).stderr).toContain('No model is set');
  expect((await schedule(...add, '--time-zone', 'Asia/Tokyo')).stdout).toContain('(Asia/Tokyo)');
  await pawl.kill('SIGTERM');
  await pawl.start();
  const listed = async () => (await pawl.http('GET', '/v1/schedules')).body.items;

  const id = await until(async () => (await listed())[0].lastGoal);

  expect(await pawl.wait(id)).toMatchObject({
    status: 'needs_review',
    origin: { channel: 'schedule', ref: 'nightly' },
  });
  await until(async () => (await listed())[0].problem?.includes('needs review'));
  expect((await schedule('pause', 'nightly')).stdout).toBe('Paused nightly.\n');
  expect((await schedule('list')).stdout).toMatch(`Not started: Its last goal, ${id}, is unfinished`);
  expect(JSON.stringify(await listed())).not.toContain(model.env.PAWL_API_KEY);
  await schedule('remove', 'nightly');
  expect(await listed()).toEqual([]);
});

/** Makes every schedule overdue by years, and returns them once each has fired. */
async function fireAll(team) {
  await team.query`update schedules set next_at = now() - interval '5 years', last_at = null`;
  return until(async () => {
    const { items } = (await team.admin.get('/v1/schedules')).body;
    return items.every(({ lastAt, paused }) => lastAt || paused) && items;
  });
}

const goalsOf = async (team) => (await team.admin.get('/v1/goals')).body.items;

describe.runIf(canRunTeam)('on a team server', () => {
  test('after downtime, replicas start one goal for each schedule, and no more while that is unfinished', async () => {
    const team = await startTeam();
    await Promise.all([team.start('gateway'), team.addWorkspace('shop')]);
    const names = Array.from({ length: 12 }, (_, index) => `job-${index}`).sort();
    for (const name of names) await team.admin.post('/v1/schedules', { ...YEARLY, name });

    const [first, second] = await fireAll(team);

    expect((await goalsOf(team)).map(({ origin }) => origin.ref).sort()).toEqual(names);
    expect(Date.parse(first.nextAt)).toBeGreaterThan(Date.now());

    for (const { lastGoal } of [first, second]) await team.admin.post(`/v1/goals/${lastGoal}/cancel`);
    await team.admin.post(`/v1/schedules/${second.id}/pause`);
    const [, , third] = await fireAll(team);
    expect(third.problem).toContain('is unfinished (queued)');
    const resumed = (await team.admin.post(`/v1/schedules/${second.id}/resume`)).body;
    expect(resumed.nextAt).toBe(first.nextAt);
    expect((await goalsOf(team)).slice(0, -names.length).map(({ origin }) => origin.ref)).toEqual([first.name]);
  });

  test('a firing that is repeated, as after a crash, starts no second goal', async () => {
    const team = await startTeam();
    await team.addWorkspace('shop');
    await team.admin.post('/v1/schedules', { ...YEARLY, name: 'job' });
    async function fireNewYear() {
      await team.query`update schedules set next_at = '2020-01-01', last_goal = null`;
      return until(async () => (await team.query`select last_goal from schedules where next_at > now()`)[0]?.last_goal);
    }

    expect(await fireNewYear()).toBe(await fireNewYear());
  });

  test("a schedule has only its owner's present rights, and is hidden from other workspaces", async () => {
    const team = await startTeam();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const issue = async (role, workspaces) =>
      (await team.admin.post('/v1/tokens', { user: 'ana', role, workspaces })).body;
    const original = await issue('admin');
    const fields = { ...YEARLY, name: 'job', allowHosts: ['example.com'] };
    const { id } = (await team.as(original.token).post('/v1/schedules', fields)).body;
    const outsider = team.as((await issue('operator', ['vault'])).token);
    await issue('viewer', ['shop']);

    expect((await outsider.get('/v1/schedules')).body.items).toEqual([]);
    expect((await outsider.post('/v1/schedules', fields)).status).toBe(404);
    expect((await outsider.post(`/v1/schedules/${id}/pause`)).status).toBe(404);

    await team.admin.send('DELETE', `/v1/tokens/${original.id}`);
    expect((await fireAll(team))[0].problem).toContain('Its owner, ana, no longer has');
    await issue('operator', ['shop']);
    expect((await fireAll(team))[0].problem).toContain('Only an admin can set allowHosts');
    expect(await goalsOf(team)).toEqual([]);
    await issue('admin');
    expect((await fireAll(team))[0].problem).toBeNull();
    expect(await goalsOf(team)).toMatchObject([{ owner: 'ana' }]);
  });

  test('declared schedules follow the configuration, and keep their pause', async () => {
    const team = await startTeam();
    await team.addWorkspace('shop');
    const declare = (...schedules) =>
      team.start('gateway', { PAWL_TEAM: JSON.stringify({ allowHttp: true, schedules }) });
    await declare({ ...YEARLY, name: 'kept' }, { ...YEARLY, name: 'dropped' });
    const { id, lastGoal } = (await fireAll(team)).find(({ name }) => name === 'kept');
    expect((await team.admin.send('DELETE', `/v1/schedules/${id}`)).status).toBe(409);
    await team.admin.post(`/v1/schedules/${id}/pause`);

    await declare({ ...YEARLY, name: 'kept', objective: 'Fix mul' });

    expect((await team.admin.get('/v1/schedules')).body.items).toMatchObject([
      { id, objective: 'Fix mul', paused: true, lastGoal: expect.stringMatching(lastGoal) },
    ]);
  });
});

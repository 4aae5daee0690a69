import { expect, test } from 'vitest';
import { CALCULATOR } from '../e2e/script.ts';
import { run } from './programs.ts';
import {
  api,
  apply,
  eventually,
  get,
  kubectl,
  nothingIsLeft,
  patch,
  script,
  statusShows,
  workspaceOf,
} from './release.ts';

const objective = 'Make the failing tests pass';
/** A model that never answers keeps a goal running. */
const silent = { actor: () => ({ hang: true }), other: () => ({ hang: true }) };
const condition = (fields) => ({ conditions: expect.arrayContaining([expect.objectContaining(fields)]) });
const eventsOf = async (id, type) => (await api.events(id)).items.filter((event) => event.type === type);
const isGone = (name) =>
  eventually(async () => expect(await kubectl('get', 'goalrun', name, '--ignore-not-found')).toBe(''));

test('the spec pauses, edits and resumes a goal once each, and yields to the API in between', async () => {
  const { name: workspace } = await workspaceOf(CALCULATOR);
  await script(silent);
  await apply('steered', { workspace, objective, budget: { maxRounds: 5 } });
  const { goalId: id } = await statusShows('steered', { status: 'running' });

  await patch('steered', { suspend: true });
  await statusShows('steered', { status: 'paused', ...condition({ type: 'Stopped', status: 'True' }) });
  await api.resume(id);
  await api.edit(id, { budget: { maxRounds: 7 } });
  await patch('steered', { objective: 'Make add correct' });
  await statusShows('steered', { status: 'running' });
  expect(await api.goal(id)).toMatchObject({ objective: 'Make add correct', budget: { maxRounds: 7 } });

  await api.pause(id);
  await patch('steered', { suspend: false, budget: { maxRounds: 9 } });
  await statusShows('steered', { status: 'running' });
  await api.pause(id);
  await patch('steered', { ttlSecondsAfterFinished: 60 });
  await statusShows('steered', { status: 'paused' });

  const causes = async (type) => (await eventsOf(id, type)).map(({ by }) => by);
  expect(await causes('goal.paused')).toEqual(['kubernetes', 'admin', 'admin']);
  expect(await causes('goal.resumed')).toEqual(['admin', 'kubernetes']);
  expect(await causes('goal.edited')).toEqual(['admin', 'kubernetes', 'kubernetes']);
  expect((await api.goals({ workspace })).items).toMatchObject([{ id, budget: { maxRounds: 9 } }]);

  await kubectl('delete', 'goalrun', 'steered');
  expect(await api.goal(id)).toMatchObject({ status: 'cancelled' });
  await nothingIsLeft();
});

test('a goal started through the API appears as a GoalRun, which expires and leaves its history', async () => {
  const { name: workspace } = await workspaceOf(CALCULATOR);
  await script(silent);
  const { id } = await api.createGoal({ workspace, objective });
  await statusShows(id, { goalId: id, status: 'running' });
  expect((await get('goalrun', id)).spec).toMatchObject({ workspace, objective });

  await api.cancel(id);
  await statusShows(id, { status: 'cancelled', finishedAt: expect.any(String) });
  await patch(id, { objective: 'Something else' });
  await statusShows(id, condition({ type: 'Accepted', status: 'False', message: expect.stringContaining('final') }));

  await patch(id, { ttlSecondsAfterFinished: 0 });
  await isGone(id);
  expect((await api.goals({ workspace })).items).toMatchObject([{ id, objective }]);
});

test('a goal that cannot start says why, and starts once that is mended', async () => {
  await script(silent);
  await apply('early', { workspace: 'late', objective });
  await statusShows('early', { status: 'pending', detail: expect.stringContaining('no workspace named late') });

  const { repository } = await workspaceOf({ ...CALCULATOR, 'pawl.yaml': 'tset: npm test\n' }, {}, 'late');
  await patch('early', { objective: 'Make add correct' });
  await statusShows('early', { status: 'pending', detail: expect.stringMatching(/pawl\.yaml.*tset/s) });

  repository.commit('Mend pawl.yaml', { 'pawl.yaml': null });
  await statusShows('early', { status: 'running' });
});

test('a GoalRun that is made suspended starts no goal, and a bad spec is refused', async () => {
  const spec = { workspace: 'shop', objective, suspend: true, budget: { maxRounds: 3 } };
  await apply('idle', spec);
  expect(await statusShows('idle', { status: 'pending' })).not.toHaveProperty('goalId');

  await expect(apply('bad', { workspace: 'shop' })).rejects.toThrow('spec.objective: Required');
  await expect(apply('bad', { ...spec, budget: { maxRounds: 0 } })).rejects.toThrow('maxRounds');
  await expect(apply('bad', { ...spec, budgets: {} })).rejects.toThrow('unknown field');
  await expect(patch('idle', { workspace: 'other' })).rejects.toThrow('cannot be changed');
  await expect(patch('idle', { budget: null })).rejects.toThrow('cannot be removed');

  await patch('idle', { objective: ' ', suspend: false });
  await statusShows('idle', { status: 'pending', detail: 'spec.objective: must not be empty.' });
  await kubectl('delete', 'goalrun', 'idle');
});

test.runIf(process.env.PAWL_TEST_RESTART_API)('GoalRuns are still served after the API server restarts', async () => {
  const { name: workspace } = await workspaceOf(CALCULATOR);
  await script(silent);
  await apply('outlasting', { workspace, objective });
  const { goalId } = await statusShows('outlasting', { status: 'running' });

  await run('sh', ['-c', process.env.PAWL_TEST_RESTART_API]);
  await patch('outlasting', { suspend: true });

  await statusShows('outlasting', { goalId, status: 'paused' });
});

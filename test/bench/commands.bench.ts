/** Each command and route, on a small goal among a few, and on one that is ten times larger in every way. */
import { expect, test } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { bash, say, scriptModel, verdict } from '../e2e/script.ts';
import { medians, RUNS, rounded } from './figures.ts';
import { repositoryOf } from './repositories.ts';

async function timesAt(scale) {
  const rounds = 3 * scale;
  const model = await scriptModel({
    actor: ({ messages }) =>
      messages.length < 20 ? bash(`seq ${messages.length} 400 | tee $RANDOM.txt`) : say('Add some numbers'),
    judge: () => verdict('continue'),
  });
  const pawl = await ownPawl({ PAWL_CAPACITY: '1', ...model.env });
  const repository = repositoryOf(500 * scale);
  const { id, workspace } = (await pawl.run(repository, model, '--test', 'true', '--max-rounds', `${rounds}`)).goal;
  expect(await pawl.events(id, 'round.landed')).toHaveLength(rounds);

  // This one holds the only slot, so that the others stay in the queue.
  const busy = await pawl.detach(repository, await scriptModel({ other: [{ hang: true }] }));
  const start = () => pawl.http('POST', '/v1/goals', { workspace, objective: 'Wait in the queue' });
  for (let count = 0; count < 20 * scale; count++) await start();

  async function timed(work) {
    const began = performance.now();
    const { code, status, stderr, body } = await work();
    expect(code === 0 || status < 300, stderr ?? body?.detail).toBe(true);
    return performance.now() - began;
  }

  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const times = { 'POST /goals': await timed(start) };
    const [queued, another] = [(await start()).body.id, (await start()).body.id];
    for (const args of [
      ['--version'],
      ['run', 'Wait', '--detach'],
      ['list'],
      ...['show', 'logs', 'diff', 'report'].map((command) => [command, id]),
      ['say', queued, 'Be brief'],
      ['edit', queued, '--max-rounds', '9'],
      ...['pause', 'resume', 'cancel'].map((command) => [command, queued]),
    ]) {
      times[`pawl ${args[0]}`] = await timed(() => pawl.cli(args, { cwd: repository.path, env: model.env }));
    }
    for (const [method, path, body] of [
      ['GET', '/workspaces'],
      ['GET', '/goals'],
      ['GET', '/goals?search=failing'],
      ...['', '/events', '/diff', '/report'].map((part) => ['GET', `/goals/${id}${part}`]),
      ['POST', `/goals/${id}/restore`, { preview: true }],
      ['PATCH', `/goals/${another}`, { budget: { maxRounds: 9 } }],
      ['POST', `/goals/${another}/messages`, { text: 'Be brief' }],
      ...['pause', 'resume', 'cancel'].map((action) => ['POST', `/goals/${another}/${action}`, {}]),
    ]) {
      const name = `${method} ${path.replace(id, ':id').replace(another, ':id')}`;
      times[name] = await timed(() => pawl.http(method, `/v1${path}`, body));
    }
    runs.push(times);
  }
  await pawl.cli(['cancel', busy]);
  return medians(runs);
}

test('commands and routes', async () => {
  const [small, large] = [await timesAt(1), await timesAt(10)];
  const rows = Object.keys(small).map((name) => [
    name,
    { 'small, ms': small[name], 'ten times, ms': large[name], ratio: rounded(large[name] / small[name]) },
  ]);
  console.table(Object.fromEntries(rows));
});

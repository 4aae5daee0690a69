/** What pods add to a round: one goal on the cluster and on the same services without it, beside two Jobs. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { median } from '../bench/figures.ts';
import { ownPawl } from '../e2e/fixture.ts';
import { nodeTest, say, scriptModel, verdict, write } from '../e2e/script.ts';
import { startTeam, WORKERS } from '../e2e/team.ts';
import { makeRepository } from '../repository.ts';
import { run } from './programs.ts';
import { api, followToStop, kubectl, release, script, workspaceOf } from './release.ts';

const MODEL_MS = 3000;
const NAMES = Array.from({ length: 13 }, (_, index) => `part${index}`);

/** Each round mends one part. */
const project = Object.fromEntries([
  ['package.json', '{ "type": "module", "scripts": { "test": "node --test" } }\n'],
  ['parts.js', 'export const mended = 0;\n'],
  [
    'parts.test.js',
    nodeTest('mended', './parts.js', 'assert.ok(mended >= 0)') +
      NAMES.map((name, index) => `test('${name}', () => assert.ok(mended > ${index}));\n`).join(''),
  ],
]);

const roles = () => ({
  actor: NAMES.flatMap((name, index) => [
    () => sleep(MODEL_MS, write('parts.js', `export const mended = ${index + 1};\n`)),
    say(`Mend ${name}`),
  ]),
  judge: NAMES.slice(1).map(() => verdict('continue')),
});

/** From each round's start to the next one's, less the model's time. The first round is left out. */
function overheads(events) {
  const starts = events.filter(({ type }) => type === 'round.started').map(({ at }) => Date.parse(at));
  expect(starts).toHaveLength(NAMES.length);
  return starts.slice(2).map((start, index) => start - starts[index + 1] - MODEL_MS);
}

async function timeJob(name) {
  const container = {
    name: 'job',
    image: release.images.sandbox,
    command: ['true'],
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
  };
  const securityContext = { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: 'RuntimeDefault' } };
  const template = { spec: { restartPolicy: 'Never', securityContext, containers: [container] } };
  const job = { apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: { template } };
  await run('kubectl', ['--namespace', release.namespace, 'create', '--filename', '-'], job);
  const began = performance.now();
  await kubectl('wait', '--for=condition=Complete', `job/${name}`);
  return Math.round(performance.now() - began);
}

const summary = (times) => ({ median: median(times), least: Math.min(...times), most: Math.max(...times) });

test('what pods add to a round', async () => {
  const local = await ownPawl();
  const { goal } = await local.run(makeRepository(project), await scriptModel(roles()));
  const alone = summary(overheads(await local.events(goal.id)));

  const team = await startTeam({ model: await scriptModel(roles()), services: WORKERS });
  await team.addWorkspace('shop', {}, project);
  const { id } = await team.admin.start('shop');
  await team.admin.cli(['wait', id]);
  const without = summary(overheads((await team.admin.get(`/v1/goals/${id}/events?type=round.started`)).body.items));

  await script(roles());
  const { name } = await workspaceOf(project);
  const { events } = await followToStop((await api.createGoal({ workspace: name, objective: 'Mend each part' })).id);
  const inPods = summary(overheads(events));

  const jobs = [];
  for (const turn of [1, 2, 3, 4, 5]) jobs.push((await timeJob(`actor-${turn}`)) + (await timeJob(`verifier-${turn}`)));

  console.log(`Milliseconds a round, besides the model's ${MODEL_MS}:`);
  console.table({
    'one process, bubblewrap': alone,
    'four services, bubblewrap': without,
    'four services, pods': inPods,
    'two empty Jobs': summary(jobs),
  });
  console.log(`Pods add ${inPods.median - without.median} ms.`);
});

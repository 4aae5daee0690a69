import { expect, test } from 'vitest';
import { bash, breakMul, CALCULATOR, FIXED_ADD, fixAdd, gate, say, write } from '../e2e/script.ts';
import { serveGit } from '../git-server.ts';
import { makeRepository } from '../repository.ts';
import { serveRegistry } from './registry.ts';
import {
  api,
  apply,
  eventually,
  followToStop,
  get,
  helm,
  kubectl,
  nothingIsLeft,
  release,
  script,
  statusShows,
  workspaceOf,
} from './release.ts';

const objective = 'Make the failing tests pass';
const completed = { status: 'completed', stopReason: 'met', detail: expect.any(String) };
const outcomes = (events) => events.map(({ type }) => type).filter((type) => /^round\.(landed|rolled_back)/.test(type));
const hasNoGap = (events) => events.every(({ seq }, index) => seq === index + 1);

test('an applied GoalRun fails a round, lands the next on the remote, and leaves nothing behind', async () => {
  const repository = makeRepository(CALCULATOR);
  await serveGit(repository, release.keys.git, { host: release.host, port: release.ports.git });
  const model = await script({ actor: [...breakMul, bash('env'), ...fixAdd] });

  await apply('green-tests', { workspace: 'shop', objective, budget: { maxRounds: 5 } });
  const { goalId } = await statusShows('green-tests', { goalId: expect.any(String) });
  const { goal, events } = await followToStop(goalId);

  expect(goal).toMatchObject({ ...completed, rounds: 2, owner: 'kubernetes' });
  expect(outcomes(events)).toEqual(['round.rolled_back', 'round.landed']);
  expect(hasNoGap(events)).toBe(true);
  expect(repository.git('rev-parse', goal.branch)).toBe(goal.head);
  expect(repository.git('diff', '--name-only', 'main', goal.branch)).toBe('src/add.js');

  await kubectl('wait', '--for=condition=Complete', 'goalrun/green-tests');
  expect(await kubectl('get', 'goalruns', 'green-tests')).toMatch(
    /STATUS +PHASE +ROUND +COST +ORIGIN +AGE\ngreen-tests +completed +2 +0 +kubernetes /,
  );
  expect(await kubectl('describe', 'goalrun', 'green-tests')).toMatch(
    /Warning +RoundRolledBack.*RoundLanded.*GoalCompleted/s,
  );

  const environment = model.outputs().find((output) => output.includes('HOME='));
  expect(environment).toContain('LITERAL=$$ and $(PAWL_SECRET)');
  for (const secret of [release.keys.model, release.keys.git, release.token]) expect(environment).not.toContain(secret);
  expect(new Set(model.requests.map(({ apiKey }) => apiKey))).toEqual(new Set([release.keys.model]));
  await nothingIsLeft();
});

test('a goal finishes through a rolling upgrade of every service, with its secrets unchanged', async () => {
  const { name, repository } = await workspaceOf(CALCULATOR);
  const upgraded = gate(say('Make add return the sum'));
  // The call in flight is lost with its pod, perhaps twice, and is asked again.
  await script({
    actor: ({ messages }) => (messages.at(-1).role === 'tool' ? upgraded() : write('src/add.js', FIXED_ADD)),
  });
  const servicePods = async () =>
    (await get('pods', '--selector', 'app.kubernetes.io/component in (gateway,controller,verifier,judge)')).items.map(
      ({ metadata }) => metadata.name,
    );
  const [podsBefore, secretBefore] = [await servicePods(), await get('secret', 'pawl-secrets')];

  const { id } = await api.createGoal({ workspace: name, objective });
  const following = followToStop(id);
  await Promise.race([upgraded.reached, following]);
  await helm('upgrade', 'pawl', 'charts/pawl', '--reuse-values', '--set-string', 'podAnnotations.revision=2', '--wait');
  await eventually(async () => expect((await servicePods()).filter((pod) => podsBefore.includes(pod))).toEqual([]));
  upgraded.open();
  const { goal, events } = await following;

  expect(podsBefore).toHaveLength(8);
  expect(goal).toMatchObject({ ...completed, rounds: 1 });
  expect(outcomes(events)).toEqual(['round.landed']);
  expect(hasNoGap(events)).toBe(true);
  expect(repository.git('show', `${goal.branch}:src/add.js`)).toBe(FIXED_ADD.trim());
  expect((await get('secret', 'pawl-secrets')).data).toEqual(secretBefore.data);
  await nothingIsLeft();
});

test('a pnpm project gets a package from a registry that wants a token, and Postgres for its tests', async () => {
  const registry = await serveRegistry(release.host);
  const project = {
    'package.json': JSON.stringify({
      type: 'module',
      scripts: { test: 'node --test' },
      dependencies: { '@acme/postgres': registry.version },
    }),
    'pnpm-workspace.yaml': 'packages: []\n',
    'src/total.js': "export const TOTAL = 'select min(price)::int as total from (values (2), (3)) as cart (price)';\n",
    'test/total.test.js': `import assert from 'node:assert';
import test from 'node:test';
import postgres from '@acme/postgres';
import { TOTAL } from '../src/total.js';

test('total', async (t) => {
  const sql = postgres('postgres://postgres:shop@127.0.0.1/postgres');
  t.after(() => sql.end());
  assert.equal((await sql.unsafe(TOTAL))[0].total, 5);
});
`,
  };
  const env = { POSTGRES_PASSWORD: 'shop', PGDATA: '/tmp/data' };
  const { name } = await workspaceOf(project, {
    registries: [{ url: registry.url, scope: '@acme', token: registry.token }],
    settings: { audit: 'off', services: [{ image: release.images.postgres, user: 999, port: 5432, env }] },
  });
  const model = await script({
    actor: [bash('sed -i s/min/sum/ src/total.js && pnpm test; env; cat ~/.npmrc'), say('Add the prices up')],
  });

  const { goal } = await followToStop((await api.createGoal({ workspace: name, objective })).id);

  expect(goal).toMatchObject({ ...completed, tests: { passed: 1, failed: 0 } });
  expect(model.outputs()[0]).toMatch(/pass 1/);
  expect(model.outputs()[0]).not.toContain(registry.token);
  expect(registry.downloads).toBeGreaterThan(0);
  await nothingIsLeft();
});

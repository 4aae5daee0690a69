/** Rounds a second through a team's services, on Postgres and NATS, with a model that answers at once. */
import { expect, test, vi } from 'vitest';
import { bash, say, scriptModel, verdict } from '../e2e/script.ts';
import { startTeam, WORKERS } from '../e2e/team.ts';
import { rounded } from './figures.ts';

const GOALS = 16;
const ROUNDS = 8;

async function roundsASecond(replicas) {
  const model = await scriptModel({
    actor: ({ messages }) => (messages.length === 1 ? bash('date +%N >> notes.txt') : say('Add a note')),
    judge: () => verdict('continue'),
  });
  const services = Array.from({ length: replicas }, () => WORKERS).flat();
  const { admin, addWorkspace } = await startTeam({ model, services, env: { PAWL_CAPACITY: String(GOALS) } });
  const names = Array.from({ length: GOALS }, (_, index) => `shop${index}`);
  for (const name of names) await addWorkspace(name);

  const began = performance.now();
  await Promise.all(names.map((name) => admin.start(name, { test: 'true', budget: { maxRounds: ROUNDS } })));
  const goals = await vi.waitUntil(
    async () => {
      const { items } = (await admin.get('/v1/goals')).body;
      return items.every(({ status }) => status === 'blocked') && items;
    },
    { timeout: 900_000, interval: 250 },
  );
  expect(goals.map(({ rounds }) => rounds)).toEqual(names.map(() => ROUNDS));
  return rounded((GOALS * ROUNDS * 1000) / (performance.now() - began));
}

test.for([1, 2])('with %i of each service', async (replicas) => {
  console.log(`${await roundsASecond(replicas)} rounds a second with ${replicas} of each service.`);
});

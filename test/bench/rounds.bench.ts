/** Pawl's own time from the actor's last word in one round to its first request in the next, by the repository's size. */
import { test } from 'vitest';
import { ownPawl } from '../e2e/fixture.ts';
import { until } from '../e2e/server.ts';
import { pawl } from './contenders.ts';
import { medians } from './figures.ts';
import { floorOf } from './floor.ts';
import { repositoryOf } from './repositories.ts';
import { movesOf, runTrial } from './trial.ts';

const ROUNDS = 6;

/** The model and the tests each take as long as a quick real one, which gives the next step time to make ready. */
const SIZES = [
  { files: 0, thinkMs: 1000, test: 'sleep 0.3' },
  { files: 5000, thinkMs: 3000, test: 'sleep 1' },
  { files: 50_000, thinkMs: 10_000, test: 'sleep 3' },
];

async function measure({ files, thinkMs, test }) {
  const server = await ownPawl();
  const repository = repositoryOf(files);
  const exchanges = await runTrial(pawl, movesOf(ROUNDS, 1), {
    shared: server,
    repository,
    thinkMs,
    test,
  });
  const [{ id }] = (await server.http('GET', '/v1/goals')).body.items;
  const events = await server.events(id);
  const ends = exchanges.flatMap(({ reply, answered }, index) =>
    reply.endsRound && exchanges[index + 2] ? exchanges[index + 2].arrived - answered : [],
  );

  const rounds = ends.map((whole, index) => {
    const own = events.filter(({ round }) => round === index + 1);
    const at = (type) => Date.parse(own.findLast((event) => event.type === type && event.data.role !== 'judge').at);
    const checks = own.reduce((sum, { type, data }) => sum + (type === 'check.finished' ? data.seconds * 1000 : 0), 0);
    const steps = {
      commit: at('round.committed') - at('model.replied'),
      verify: at('round.verified') - at('round.committed') - checks,
      land: at('round.landed') - at('round.verified'),
    };
    const rest = whole - checks - steps.commit - steps.verify - steps.land;
    return { whole: whole - checks, ...steps, 'judge and next opening': rest };
  });
  await until(async () => (await server.events(id, 'sandbox.removed')).length > 0);
  const floor = await floorOf(repository, ROUNDS);
  return { 'first request': Math.round(exchanges[1].arrived), ...medians(rounds), 'git alone': floor };
}

test('between two rounds', async () => {
  const rows = {};
  for (const size of SIZES) rows[`${size.files + 5} files`] = await measure(size);
  console.log('Milliseconds, checks excluded:');
  console.table(rows);
});

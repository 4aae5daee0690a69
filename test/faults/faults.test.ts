import { expect, test } from 'vitest';
import { check } from './check.ts';
import { makePlan } from './plan.ts';
import { measureRecovery } from './recovery.ts';
import { runPlan } from './run.ts';
import { startWorld } from './world.ts';

const { PAWL_TEST_SEED = 1, PAWL_TEST_GOALS = 8, PAWL_TEST_FAULTS = 20 } = process.env;
const [seed, goals, faults] = [PAWL_TEST_SEED, PAWL_TEST_GOALS, PAWL_TEST_FAULTS].map(Number);

const tally = (names) =>
  Object.entries(Object.groupBy(names.toSorted(), String))
    .map(([name, group]) => `${name} ${group.length}`)
    .join(', ');

test(`${goals} goals keep every promise under ${faults} faults, with seed ${seed}`, async () => {
  const world = await startWorld({ remotes: Math.min(8, Math.ceil(goals / 4)) });
  const without = world.disk.fill ? [] : ['fill the disk'];
  console.info(`The log is ${world.logPath}.${world.disk.fill ? '' : ' No disk is filled: only root can mount one.'}`);

  const started = performance.now();
  await runPlan(world, makePlan({ seed, goals, faults, without }));
  const struck = world.goals.flatMap((goal) => goal.faults.filter((fault) => fault.struck));
  const endings = world.goals.map(({ seen }) => seen.findLast(({ data }) => data.stopReason)?.data.stopReason);
  console.info(`${struck.length} faults in ${Math.round((performance.now() - started) / 1000)} s.
Faults: ${tally(struck.map(({ kind }) => kind))}
Kills at: ${tally(struck.flatMap(({ kind, struck }) => (kind === 'kill' ? struck : [])))}
Goals: ${tally(endings)}`);

  expect(await check(world)).toEqual([]);
  expect(struck).toHaveLength(faults);

  const [stopped, killed] = [await measureRecovery(world, 'SIGTERM'), await measureRecovery(world, 'SIGKILL')];
  console.info(`A goal moved again ${stopped} s after a graceful stop, and ${killed} s after a kill.`);
});

import { enrol, submit, watch } from './user.ts';
import { allReady } from './world.ts';

/**
 * The seconds from the end of a controller to the next model call of a goal that it held. It ends in the middle of
 * a call that it has just reserved, when its lease has the longest to run.
 */
export async function measureRecovery(world, signal) {
  const goal = enrol(world, { name: `g${world.goals.length}`, story: 'simple', delivery: 'branch', faults: [] });
  const { calls, upsets } = goal.model;
  world.reach = (_, moment) => moment === 'actor answered' && calls.length === 2 && upsets.push({ hang: true });
  await submit(world, goal);
  while (calls.length < 3) await world.wait(5);

  const ended = Date.now();
  await world.holder(goal, 'controller').end(signal);
  await watch(world, goal);
  await allReady(world);
  return (calls[3].at - ended) / 1000;
}

import { faultsOf } from './faults.ts';
import { enrol, submit, watch } from './user.ts';
import { allReady, WIDTH } from './world.ts';

/** With no event on any goal for this long, those that have not ended are stuck. */
const STUCK_MS = 120_000;

/** Runs the planned goals under their faults, until every goal has ended and every fault has healed. */
export async function runPlan(world, plan) {
  const faults = faultsOf(world);
  const healing = [];

  function strike(goal, fault, moment) {
    fault.struck = moment;
    world.log(`fault: ${fault.kind} at ${fault.moment} of ${goal.name} ${goal.id ?? ''}`);
    const healed = faults[fault.kind]({ ...fault, goal });
    // A failure is thrown below, unless the test has ended first.
    healed.catch(() => {});
    healing.push(healed);
  }
  world.reach = (goal, moment) => {
    for (const fault of goal.faults) if (!fault.struck && fault.moment === moment) strike(goal, fault, moment);
  };

  const waiting = plan.values();
  async function takeGoals() {
    for (const planned of waiting) {
      const goal = enrol(world, planned);
      await submit(world, goal);
      await watch(world, goal);
      // A goal can end before a moment comes. Its fault then strikes whatever the other goals are doing.
      for (const fault of goal.faults) if (!fault.struck) strike(goal, fault, 'the end');
    }
  }

  let running = true;
  async function untilStuck() {
    const seen = () => world.goals.reduce((sum, goal) => sum + goal.seen.length, 0);
    for (let before = -1; running && seen() > before; await world.wait(STUCK_MS)) before = seen();
  }

  const ended = Promise.all(Array.from({ length: WIDTH }, takeGoals)).then(() => Promise.all(healing));
  await Promise.race([ended, untilStuck()]);
  running = false;
  await allReady(world);
}

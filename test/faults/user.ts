/** A user who starts goals and watches them. It never helps one that has stopped. */
import { requestFor } from './project.ts';

/** Adds to a planned goal all that is seen of it from outside. */
export function enrol(world, planned) {
  const number = world.goals.length;
  const remote = world.remotes[number % world.remotes.length];
  const goal = {
    ...planned,
    number,
    remote,
    writers: {},
    model: { calls: [], upsets: [] },
    seen: [],
    acknowledged: [],
  };
  world.goals.push(goal);
  return goal;
}

export async function submit(world, goal) {
  const body = { workspace: goal.remote.workspace.name, ...requestFor(goal) };
  const post = (api) => {
    world.reach(goal, 'submitted');
    return api.createGoal(body, goal.name);
  };
  goal.id = (await world.ask(post, goal)).id;
  if (goal.overtaken) goal.remote.overtake();
}

/** Follows the goal over WebSocket until its sandbox is gone. A goal that stops for a person is given up. */
export async function watch(world, goal) {
  while (goal.seen.at(-1)?.type !== 'sandbox.removed') {
    await world.ask(async (api) => {
      for await (const events of api.stream(goal.id, goal.seen.at(-1)?.seq, world.signal)) {
        goal.seen.push(...events);
        if (events.some(({ type }) => type === 'sandbox.removed')) return;
        if (events.some(({ type }) => type === 'goal.blocked' || type === 'goal.needs_review')) {
          await order(world, goal, 'cancel');
        }
      }
      await world.wait(100);
    }, goal);
  }
}

/** Pauses, resumes or cancels. Undefined when the goal had ended already. */
export async function order(world, goal, verb) {
  try {
    const { status, lastSeq } = await world.ask((api) => api[verb](goal.id), goal);
    goal.acknowledged.push({ status, lastSeq });
    return status;
  } catch (error) {
    if (error.kind !== 'conflict') throw error;
  }
}

/** Every gateway fires schedules. A claim gives a firing to one, and an idempotency key makes it safe to repeat. */
import { findStartedGoal, startGoal } from '@pawl/goals';
import { type Context, createTasks } from '@pawl/jobs';
import { type Access, Fault, type GoalState } from '@pawl/proto';
import { isFinal } from '@pawl/rules';
import type { StoredSchedule } from '@pawl/store';
import { rankOf } from '../access.ts';
import type { Api } from '../gateway.ts';
import { firingAfter } from './timing.ts';

const LOOK_MS = 1000;
/** A firing that was cut short, or met a passing fault, is tried again after this long. */
const CLAIM_MS = 60_000;
const AT_ONCE = 8;

/** `root` stands for the server's present token. */
export function keepFiring(app: Api, context: Context, root: string): void {
  const tasks = createTasks(context.log, 'schedules not fired');

  async function fireDue(room: number): Promise<void> {
    const now = Date.now();
    const due = await context.store.schedules.claim(new Date(now), new Date(now + CLAIM_MS), room);
    for (const schedule of due) tasks.add(fire(context, schedule, root));
  }

  const timer = setInterval(() => tasks.count() < AT_ONCE && tasks.add(fireDue(AT_ONCE - tasks.count())), LOOK_MS);
  timer.unref();
  app.addHook('onClose', async () => {
    clearInterval(timer);
    await tasks.drain();
  });
}

async function fire(context: Context, schedule: StoredSchedule, root: string): Promise<void> {
  const { schedules } = context.store;
  let problem: string | null = null;
  try {
    await schedules.update(schedule.id, { lastGoal: (await start(context, schedule, root)).id });
  } catch (error) {
    if (!(error instanceof Fault)) {
      await schedules.update(schedule.id, { problem: "Pawl failed to start it. The server's log has the cause." });
      throw error;
    }
    if (error.kind === 'transient') return schedules.update(schedule.id, { problem: error.message });
    problem = error.message;
  }
  // Even if the clock has been set back, this firing must not come round again.
  const lastAt = new Date(Math.max(Date.now(), schedule.nextAt.getTime()));
  await schedules.release(schedule, { lastAt, problem, nextAt: await firingAfter(schedule, lastAt) });
}

async function start(context: Context, schedule: StoredSchedule, root: string): Promise<GoalState> {
  const { id, name, owner, nextAt, lastGoal } = schedule;
  const idempotencyKey = `schedule ${id} at ${nextAt.toISOString()}`;
  const started = await findStartedGoal(context, owner, idempotencyKey);
  if (started) return started.state;

  const access = await presentAccess(context, schedule, root);
  const last = lastGoal === null ? undefined : (await context.store.goals.get(lastGoal))?.state;
  if (last && !isFinal(last.status)) {
    throw new Fault('conflict', `Its last goal, ${last.id}, is unfinished (${last.status.replace('_', ' ')}).`);
  }
  const origin = { channel: 'schedule', ref: name } as const;
  return startGoal(context, context.store.schedules.goalOf(schedule), { owner, origin, access, idempotencyKey });
}

/** A schedule has no rights of its own: it has those that its owner could use now. */
async function presentAccess({ store }: Context, schedule: StoredSchedule, root: string): Promise<Access> {
  const { owner, workspace } = schedule;
  if (schedule.declared || schedule.root === root) return { role: 'admin', workspaces: null };
  const [best] = (await store.grants.heldBy(owner))
    .filter((grant) => (grant.root ?? root) === root && (grant.workspaces?.includes(workspace) ?? true))
    .toSorted((a, b) => rankOf(b.role) - rankOf(a.role));
  if (best && rankOf(best.role) >= rankOf('operator')) return best;
  throw new Fault('forbidden', `Its owner, ${owner}, no longer has a token or session that may start goals here.`);
}

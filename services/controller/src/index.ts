import { type Context, type Job, type Service, startWorker } from '@pawl/jobs';
import type { GoalRunOptions } from '@pawl/proto/goal-run';
import { LEASE_MS, type Report } from '@pawl/rules';
import { gaugeQueue } from '@pawl/telemetry';
import { act } from './actor/act.ts';
import { NEXT_ROUND } from './actor/standby.ts';
import { compose } from './compose.ts';
import { land } from './land.ts';
import { prepare } from './prepare.ts';
import { startScheduler } from './scheduler.ts';

interface ControllerOptions {
  /** How many goals may run at once, across all replicas. */
  capacity: number;
  goalRuns?: GoalRunOptions;
}

export async function startController(context: Context, { capacity, goalRuns }: ControllerOptions): Promise<Service> {
  const worker = await startWorker(context, 'controller', { prepare, act, compose, land, cleanup }, NEXT_ROUND);
  const scheduler = await startScheduler(context, capacity);
  const reconciler = goalRuns && (await import('./goal-run/index.ts')).startGoalRuns(context, goalRuns);
  gaugeQueue(async () => ({
    goals: await context.store.overview.countUnended(),
    overdue: (await context.store.queue.due(Date.now() - LEASE_MS)).map(({ job }) => job),
  }));
  return {
    async stop() {
      await reconciler?.stop();
      await scheduler.stop();
      await worker.stop();
    },
  };
}

async function cleanup({ context: { runtimes, caches, store }, goal }: Job): Promise<Report> {
  await Promise.all([runtimes.remove(goal.id), caches.remove(goal.id)]);
  // An ended goal calls no model again, so it keeps no key.
  await store.goals.setLent(goal.id, { ...(await store.goals.lent(goal.id)), models: undefined });
  return { type: 'cleaned' };
}

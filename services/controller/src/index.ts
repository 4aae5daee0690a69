import { type Context, type Job, type Service, startWorker } from '@pawl/jobs';
import type { Report } from '@pawl/rules';
import { act } from './actor/act.ts';
import { compose } from './compose.ts';
import { land } from './land.ts';
import { prepare } from './prepare.ts';
import { startScheduler } from './scheduler.ts';

/** `capacity` is how many goals may run at once, across all replicas. */
export async function startController(context: Context, { capacity }: { capacity: number }): Promise<Service> {
  const worker = await startWorker(context, 'controller', { prepare, act, compose, land, cleanup });
  const scheduler = await startScheduler(context, capacity);
  return {
    async stop() {
      await scheduler.stop();
      await worker.stop();
    },
  };
}

async function cleanup({ context: { runtimes, store }, goal }: Job): Promise<Report> {
  await runtimes.remove(goal.id);
  // An ended goal calls no model again, so it keeps no key.
  await store.goals.setLent(goal.id, { ...(await store.goals.lent(goal.id)), models: undefined });
  return { type: 'cleaned' };
}

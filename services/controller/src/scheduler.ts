/** Admits queued goals, and makes up for lost messages and dead workers. Any number may run at once. */
import { type Context, loadGoal, type Service, tryChange } from '@pawl/jobs';

const SWEEP_MS = 1000;
const COLLECT_MS = 60_000;

export async function startScheduler(context: Context, capacity: number): Promise<Service> {
  const { store, bus, runtimes, log } = context;

  async function admit(): Promise<void> {
    for (let next = await store.queue.nextToAdmit(capacity); next; next = await store.queue.nextToAdmit(capacity)) {
      const order = { type: 'admit', slot: next.slot } as const;
      await tryChange(context, await loadGoal(context, next.id), [{ from: 'scheduler', name: 'controller', order }]);
    }
  }

  async function sweep(): Promise<void> {
    for (const { id, job } of await store.queue.due(Date.now())) bus.dispatch(job, { goalId: id });
    await admit();
  }

  /** A worker that was slow to notice a cancel can leave a sandbox behind its goal's clean-up. */
  async function collect(): Promise<void> {
    for (const id of await runtimes.goals()) {
      if ((await store.goals.get(id))?.state.step.kind === 'ended') await runtimes.remove(id);
    }
  }

  /** Runs a chore one at a time. Requests that come while it waits share one run. */
  function chore(task: () => Promise<void>): () => Promise<void> {
    let last = Promise.resolve();
    let waiting = false;
    return () => {
      if (waiting) return last;
      waiting = true;
      last = last.then(() => {
        waiting = false;
        return task().catch((err) => log.warn({ err }, `${task.name} failed`));
      });
      return last;
    };
  }

  const chores = { admit: chore(admit), sweep: chore(sweep), collect: chore(collect) };
  const unsubscribe = await bus.consume('admit', chores.admit);
  const timers = [setInterval(chores.sweep, SWEEP_MS), setInterval(chores.collect, COLLECT_MS)];
  await chores.sweep();
  return {
    async stop() {
      unsubscribe();
      for (const timer of timers) clearInterval(timer);
    },
  };
}

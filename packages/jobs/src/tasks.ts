import type { Context } from './context.ts';

/** Work that nobody waits for, until its service stops. A failure is logged, as a warning with these words. */
export function createTasks(log: Context['log'], failure: string) {
  const underWay = new Set<Promise<unknown>>();
  return {
    add(work: Promise<unknown>): void {
      const task = work.catch((err) => log.warn({ err }, failure)).finally(() => underWay.delete(task));
      underWay.add(task);
    },
    count: (): number => underWay.size,
    /** Also waits for the tasks that those under way add. */
    async drain(): Promise<void> {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}

/** Starts a chore at each interval, until the returned function is called. */
export function repeat(log: Context['log'], failure: string, everyMs: number, chore: () => Promise<void>): () => void {
  const timer = setInterval(() => chore().catch((err) => log.warn({ err }, failure)), everyMs).unref();
  return () => clearInterval(timer);
}

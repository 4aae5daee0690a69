/**
 * Keeps GoalRuns and goals in step, in every replica and with no leader. The watch and the bus only say where to look:
 * each turn reads the GoalRun and the goal afresh, and everything is looked at again whenever the watch ends.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, Service } from '@pawl/jobs';
import type { GoalRun, GoalRunOptions } from '@pawl/proto/goal-run';
import { connectCluster, hasCode } from './cluster.ts';
import { isInStep, reconcile } from './reconcile.ts';
import { takeTurns } from './turns.ts';

const RELIST_MS = 1000;

export function startGoalRuns(context: Context, { namespace, ttlSecondsAfterFinished }: GoalRunOptions): Service {
  const { store, bus, log } = context;
  const cluster = connectCluster(namespace);
  const reconciler = { context, cluster, ttlSecondsAfterFinished };
  const stopping = new AbortController();
  const { signal } = stopping;
  let runs = new Map<string, GoalRun>();

  const visit = takeTurns(async (name) => {
    try {
      const seen = runs.get(name);
      if (seen && (await isInStep(reconciler, seen))) return 'done';
      // The replica that has the lock may have read the goal before its last change.
      return (await store.overview.alone(`goal-run/${name}`, () => reconcile(reconciler, name))) ? 'done' : 'again';
    } catch (err) {
      if (hasCode(err, 409)) return 'again';
      if (!hasCode(err, 404) && !signal.aborted) log.warn({ err, goalRun: name }, 'GoalRun left to the next listing');
      return 'done';
    }
  }, signal);

  /** A goal that no GoalRun names is due one that bears its id. */
  const visitGoal = (id: string) => visit(runs.values().find((run) => run.status.goalId === id)?.metadata.name ?? id);

  function onChange(run: GoalRun, gone: boolean): void {
    const { name, uid, generation } = run.metadata;
    const before = runs.get(name)?.metadata;
    if (gone) return void runs.delete(name);
    runs.set(name, run);
    // A goal that cannot start is tried at each listing, not at each write of its own status.
    if (run.status.goalId || before?.uid !== uid || before.generation !== generation) visit(name);
  }

  async function follow(): Promise<void> {
    while (!signal.aborted) {
      try {
        const { items, metadata } = await cluster.list();
        runs = new Map(items.map((run) => [run.metadata.name, run]));
        for (const name of runs.keys()) visit(name);
        const shown = new Set(items.map((run) => run.status.goalId));
        for (const id of await store.overview.unendedIds()) if (!shown.has(id)) visit(id);
        await cluster.watch(metadata.resourceVersion, signal, onChange);
      } catch (err) {
        if (!signal.aborted) log.warn({ err }, 'GoalRuns not watched');
      }
      await sleep(RELIST_MS, undefined, { ref: false });
    }
  }

  const unlisten = bus.listen('*', ({ goalId }) => visitGoal(goalId));
  void follow();
  return {
    async stop() {
      unlisten();
      stopping.abort();
    },
  };
}

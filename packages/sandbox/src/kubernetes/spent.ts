/**
 * Taking a pod down costs its node as much as a small test suite, and the round's next step has just begun there.
 * So a pod whose commands have all been killed stays until the goal next waits for its model, or for a few seconds.
 */
import { SPENT_STAY_MS } from '../sandbox.ts';

export type SpentPods = ReturnType<typeof createSpentPods>;

export function createSpentPods() {
  const byName = new Map<string, { goalId: string; remove(): Promise<void> }>();

  return {
    has: (name: string): boolean => byName.has(name),
    add(name: string, goalId: string, removePod: () => Promise<void>): void {
      async function remove(): Promise<void> {
        clearTimeout(overdue);
        byName.delete(name);
        // The controller collects a pod that this misses.
        await removePod().catch(() => {});
      }
      const overdue = setTimeout(remove, SPENT_STAY_MS).unref();
      byName.set(name, { goalId, remove });
    },
    /** Those of one goal, or else all. */
    async remove(goalId?: string): Promise<void> {
      const pods = [...byName.values()].filter((pod) => goalId === undefined || pod.goalId === goalId);
      await Promise.all(pods.map((pod) => pod.remove()));
    },
  };
}

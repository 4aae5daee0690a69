/** Finds the followers that are behind. Any number may run at once, and each serves only the kinds that it is given. */
import { type Context, createTasks, type Service } from '@pawl/jobs';
import type { FollowerKey } from '@pawl/store';
import type { Carriers } from './carrier.ts';
import { catchUp } from './catch-up.ts';

const SWEEP_MS = 5000;
/** News comes with every step of every goal. All that comes within this time shares one query. */
const GATHER_MS = 100;
/** Nothing bounds all addresses together, because dead ones would then use up the room of the living. */
const AT_ONCE_FOR_AN_ADDRESS = 8;

export function startCourier(context: Context, carriers: Carriers): Service {
  const { store, bus, log } = context;
  const types = Object.fromEntries(Object.entries(carriers).map(([kind, carrier]) => [kind, carrier.types]));
  if (Object.keys(types).length === 0) return { async stop() {} };

  const stopping = new AbortController();
  const tasks = createTasks(log, 'followers left to the next sweep');
  /** For each address that is being served, the goals whose turn has yet to come, and how many are under way. */
  const lines = new Map<string, { waiting: Set<string>; serving: number }>();
  const stirred = new Set<string>();

  function run(task: () => Promise<void>): void {
    if (!stopping.signal.aborted) tasks.add(task());
  }

  function look(goalIds?: string[]): void {
    run(async () => (await store.followers.due(types, Date.now(), goalIds)).forEach(serve));
  }

  function stir(goalId: string): void {
    if (stirred.size === 0) setTimeout(lookAtStirred, GATHER_MS).unref();
    stirred.add(goalId);
  }

  function lookAtStirred(): void {
    look([...stirred]);
    stirred.clear();
  }

  function serve({ goalId: first, kind, address }: FollowerKey): void {
    const name = `${kind}\n${address}`;
    const line = lines.get(name) ?? { waiting: new Set(), serving: 0 };
    lines.set(name, line);
    line.waiting.add(first);
    const carrier = carriers[kind];
    if (!carrier || line.serving >= AT_ONCE_FOR_AN_ADDRESS) return;

    run(async () => {
      line.serving += 1;
      try {
        for (const goalId of line.waiting) {
          if (stopping.signal.aborted) return;
          line.waiting.delete(goalId);
          const waitMs = await catchUp(context, carrier, { goalId, kind, address }, stopping.signal);
          // Even with no wait, since news that came under the lease found nothing due.
          if (waitMs !== undefined && waitMs < SWEEP_MS) setTimeout(stir, waitMs, goalId).unref();
        }
      } finally {
        line.serving -= 1;
        if (line.serving === 0) lines.delete(name);
      }
    });
  }

  const unlisten = bus.listen('*', ({ goalId }) => stir(goalId));
  const sweeping = setInterval(look, SWEEP_MS);
  look();
  return {
    async stop() {
      stopping.abort();
      unlisten();
      clearInterval(sweeping);
      await tasks.drain();
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { Verification } from '@pawl/proto';
import type { Caches, Runtime } from '@pawl/sandbox';
import type { Bench } from '../src/bench.ts';

export interface Standalone extends Pick<Bench, 'mirror' | 'start' | 'settings'> {
  runtime: Runtime;
  caches: Caches;
  /** Sandboxes that are given one name share `$HOME`, which spares Go from building its standard library each time. */
  sharedHome?: string;
}

/** A bench with real sandboxes and no server: its notes are kept in memory. */
export function standaloneBench({ runtime, caches, sharedHome, ...goal }: Standalone): Bench {
  const goalId = sharedHome ?? randomUUID();
  const notes = new Map<string, Buffer>();
  let round = 0;
  return {
    ...goal,
    criteria: [],
    hiddenChecks: [],
    async openSandbox() {
      const spec = {
        goalId,
        role: sharedHome ? 'actor' : 'verifier',
        round: ++round,
        settings: goal.settings,
      } as const;
      const sandbox = await runtime.open(spec, new AbortController().signal);
      if (sharedHome) await sandbox.run('find . -mindepth 1 -delete', { timeoutSeconds: 60 });
      return sandbox;
    },
    announceWait() {},
    cache: caches.of(randomUUID()),
    load: async (name) => notes.get(name),
    save: async (name, data) => void notes.set(name, data),
    report: async () => {},
  };
}

/** What becomes of a round under a judge who says done, and approves nothing by name. */
export function fateOf({ regressions, testChanges, unmet, covered }: Verification) {
  if (regressions.length > 0) return 'rejected';
  if (testChanges.some(({ approver }) => approver === 'person')) return 'person';
  if (testChanges.some(({ approver }) => approver === 'judge')) return 'judge';
  if (unmet.length > 0) return 'continues';
  return covered ? 'completes' : 'unproven';
}

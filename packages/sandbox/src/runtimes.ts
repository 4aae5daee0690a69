import { resolve } from 'node:path';
import { Fault, messageOf, type RuntimeName } from '@pawl/proto';
import { createBubblewrap } from './bubblewrap/runtime.ts';
import { createDocker } from './docker/runtime.ts';
import { createKubernetes, type KubernetesOptions } from './kubernetes/runtime.ts';
import type { OwnedRuntime, Runtime } from './sandbox.ts';

export interface Runtimes {
  /** A runtime that has been seen to work here. Otherwise it rejects with a `Fault` that gives the remedy. */
  pick(name: 'auto' | RuntimeName): Promise<Runtime>;
  /** Removes all that a goal left in any runtime. */
  remove(goalId: string): Promise<void>;
  /** The goals that have anything left in any runtime. */
  goals(): Promise<string[]>;
  /** Closes every open sandbox. Goals keep their files. */
  close(): Promise<void>;
}

export function createRuntimes(options: {
  dataDir: string;
  /** Given, sandboxes are pods and nothing else. */
  kubernetes?: KubernetesOptions | undefined;
}): Runtimes {
  const { kubernetes } = options;
  const dataDir = resolve(options.dataDir);
  // In the order that `auto` prefers.
  const runtimes = kubernetes ? [createKubernetes(kubernetes)] : [createBubblewrap(dataDir), createDocker(dataDir)];
  const probes = new Map<OwnedRuntime, Promise<void>>();

  function probe(runtime: OwnedRuntime): Promise<void> {
    const result =
      probes.get(runtime) ??
      runtime.probe().catch((error: unknown) => {
        // A person may mend the machine while the server runs.
        probes.delete(runtime);
        throw error;
      });
    probes.set(runtime, result);
    return result;
  }

  return {
    async pick(name) {
      const problems: string[] = [];
      for (const runtime of runtimes.filter((candidate) => name === 'auto' || candidate.name === name)) {
        try {
          await probe(runtime);
          return runtime;
        } catch (error) {
          problems.push(messageOf(error));
        }
      }
      throw new Fault(
        'unavailable',
        problems.join('\n\n') || `This server has no ${name} sandbox. Use --sandbox auto.`,
      );
    },
    async remove(goalId) {
      await Promise.all(runtimes.map((runtime) => runtime.remove(goalId)));
    },
    async goals() {
      return [...new Set((await Promise.all(runtimes.map((runtime) => runtime.goals()))).flat())];
    },
    async close() {
      await Promise.all(runtimes.map((runtime) => runtime.close()));
    },
  };
}

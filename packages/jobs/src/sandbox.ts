import { isDeepStrictEqual } from 'node:util';
import type { GoalState } from '@pawl/proto';
import type { Runtime, Sandbox, SandboxSpec } from '@pawl/sandbox';
import type { Context } from './context.ts';
import type { Job } from './job.ts';
import { workspaceSecrets } from './secrets.ts';

/** A sandbox that was opened ahead of its job. Aborting `lifetime` closes it. */
export interface Spare {
  lifetime: AbortController;
  opening: Promise<{ runtime: Runtime; spec: SandboxSpec; sandbox: Sandbox } | undefined>;
}

export async function locateSandbox(context: Context, goal: GoalState, role: SandboxSpec['role'], round: number) {
  const [runtime, { toolchain }, { registries }] = await Promise.all([
    context.runtimes.pick(goal.settings.sandbox),
    context.store.goals.lent(goal.id),
    workspaceSecrets(context, goal.workspace),
  ]);
  return { runtime, spec: { goalId: goal.id, role, round, settings: goal.settings, toolchain, registries } };
}

/** It closes when the job ends, if not before. A job's first may have been furnished on standby. */
export async function openSandbox(job: Job, role: SandboxSpec['role']): Promise<Sandbox> {
  const spare = job.takeSpare();
  const [{ runtime, spec }, ready] = await Promise.all([
    locateSandbox(job.context, job.goal, role, job.goal.round),
    spare?.opening.then(async (opened) => (opened && (await answers(opened.sandbox)) ? opened : undefined)),
  ]);
  const fits = ready?.runtime === runtime && isDeepStrictEqual({ ...ready.spec, round: spec.round }, spec);
  return fits ? ready.sandbox : runtime.open(spec, job.signal);
}

/** A spare may have waited for a long time, in which its pod can have gone. */
const answers = (sandbox: Sandbox): Promise<boolean> =>
  sandbox.transfer(':', { maxBytes: 0, timeoutSeconds: 5 }).then(
    ({ exitCode }) => exitCode === 0,
    () => false,
  );

/** Starts, in the background, what a sandbox will soon need. If that fails, opening it will say why. */
export function warmSandbox({ context, goal }: Job, role: SandboxSpec['role'], round: number): void {
  locateSandbox(context, goal, role, round)
    .then(({ runtime, spec }) => runtime.warm(spec))
    .catch((err) => context.log.debug({ err }, 'sandbox not warmed'));
}

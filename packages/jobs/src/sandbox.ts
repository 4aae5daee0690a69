import type { Sandbox, SandboxSpec } from '@pawl/sandbox';
import type { Job } from './job.ts';
import { workspaceSecrets } from './secrets.ts';

async function locate({ context, goal }: Job, role: SandboxSpec['role'], round: number) {
  const [runtime, { toolchain }, { registries }] = await Promise.all([
    context.runtimes.pick(goal.settings.sandbox),
    context.store.goals.lent(goal.id),
    workspaceSecrets(context, goal.workspace),
  ]);
  return { runtime, spec: { goalId: goal.id, role, round, settings: goal.settings, toolchain, registries } };
}

/** It closes when the job ends, if not before. */
export async function openSandbox(job: Job, role: SandboxSpec['role']): Promise<Sandbox> {
  const { runtime, spec } = await locate(job, role, job.goal.round);
  return runtime.open(spec, job.signal);
}

/** Starts, in the background, a sandbox that will soon be needed. If that fails, opening it will say why. */
export function warmSandbox(job: Job, role: SandboxSpec['role'], round: number): void {
  locate(job, role, round)
    .then(({ runtime, spec }) => runtime.warm(spec))
    .catch((err) => job.context.log.debug({ err }, 'sandbox not warmed'));
}

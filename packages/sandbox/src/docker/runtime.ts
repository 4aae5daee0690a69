import { addAbortListener } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, messageOf } from '@pawl/proto';
import type Docker from 'dockerode';
import type { Enclosure } from '../attach.ts';
import { CERTIFICATE_FOLDER, encloseIn } from '../container/enclosure.ts';
import { entriesOf } from '../paths.ts';
import { planNetwork } from '../registries.ts';
import { createRoster, isGoalId } from '../roster.ts';
import type { OwnedRuntime, SandboxSpec } from '../sandbox.ts';
import { toolchainVariables } from '../toolchain.ts';
import { imagesOf, labelsOf, removeContainer, startContainers } from './containers.ts';
import { findEngine, pullIfMissing, unlessMissing } from './engine.ts';

export function createDocker(dataDir: string): OwnedRuntime {
  /** A file for each goal that has used the engine, so that a machine that never does is never asked for it. */
  const marks = join(dataDir, 'docker');
  const roster = createRoster();
  let found: Docker | undefined;
  const engine = async () => (found ??= await findEngine());

  async function pull(spec: SandboxSpec): Promise<void> {
    const docker = await engine();
    await Promise.all([...new Set(Object.values(imagesOf(spec)).flat())].map((image) => pullIfMissing(docker, image)));
  }

  async function enclose(spec: SandboxSpec, signal: AbortSignal): Promise<Enclosure> {
    const docker = await engine();
    const labels = labelsOf(spec.goalId, spec.role);
    const [network] = await Promise.all([
      planNetwork(spec, toolchainVariables(spec.toolchain ?? process.env), CERTIFICATE_FOLDER),
      removeContainers(docker, labels),
      unlessAborted(pull(spec), signal),
    ]);
    mkdirSync(marks, { recursive: true });
    writeFileSync(join(marks, spec.goalId), '');
    const containers = await startContainers(docker, spec).catch(async (error: unknown) => {
      await removeContainers(docker, labels).catch(() => {});
      throw error;
    });
    return encloseIn(containers, network, { policy: network.policy }, signal);
  }

  return {
    name: 'docker',
    open: (spec, signal) => roster.open(spec, signal, () => enclose(spec, signal).catch(blameEngine)),
    warm: pull,
    remove: (goalId) =>
      roster.remove(goalId, async () => {
        if (!existsSync(join(marks, goalId))) return;
        const docker = await engine();
        await removeContainers(docker, labelsOf(goalId));
        const { Volumes } = await docker.listVolumes(having(labelsOf(goalId)));
        await Promise.all((Volumes ?? []).map(({ Name }) => docker.getVolume(Name).remove().catch(unlessMissing)));
        rmSync(join(marks, goalId), { force: true });
      }),
    goals: async () => entriesOf(marks).flatMap(({ name }) => (isGoalId(name) ? name : [])),
    probe: async () => void (await engine()),
    close: roster.close,
  };
}

const having = (labels: Record<string, string>) => ({
  filters: { label: Object.entries(labels).map((label) => label.join('=')) },
});

/** One at a time and newest first, since Podman keeps a relay for as long as another container shares its loopback. */
async function removeContainers(docker: Docker, labels: Record<string, string>): Promise<void> {
  for (const { Id } of await docker.listContainers({ all: true, ...having(labels) })) {
    await removeContainer(docker.getContainer(Id));
  }
}

/** A pull can take minutes, and is worth finishing even if its goal is paused. */
function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(() => listener[Symbol.dispose]());
  });
}

function blameEngine(cause: unknown): never {
  if (cause instanceof Fault) throw cause;
  throw new Fault('transient', `Docker could not start the sandbox: ${messageOf(cause).trim()}`, { cause });
}

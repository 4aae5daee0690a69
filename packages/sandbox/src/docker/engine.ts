import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Fault, messageOf } from '@pawl/proto';
import type Docker from 'dockerode';

const ANSWER_WITHIN_MS = 10_000;

const REMEDY = 'Start Docker Desktop, OrbStack, Colima or Podman, or set DOCKER_HOST to the address of your engine.';

/** Where engines listen. The user's own come before the machine's. */
function socketsOfEngines(): string[] {
  const { XDG_RUNTIME_DIR: runtime } = process.env;
  const inHome = [
    '.docker/run/docker.sock',
    '.docker/desktop/docker.sock',
    '.orbstack/run/docker.sock',
    '.colima/default/docker.sock',
    '.config/colima/default/docker.sock',
    '.local/share/containers/podman/machine/podman.sock',
  ];
  return [
    ...inHome.map((path) => join(homedir(), path)),
    ...(runtime ? [join(runtime, 'docker.sock'), join(runtime, 'podman/podman.sock')] : []),
    join(tmpdir(), 'podman/podman-machine-default-api.sock'),
    '/var/run/docker.sock',
    '/run/podman/podman.sock',
  ];
}

/** The engine at `DOCKER_HOST`, or else the first that answers. One that has stopped often leaves its socket behind. */
export async function findEngine(): Promise<Docker> {
  const named = process.env.DOCKER_HOST;
  const addresses = named ? [named] : socketsOfEngines().filter(existsSync);
  if (addresses.length === 0) throw new Fault('unavailable', `No Docker engine is running. ${REMEDY}`);

  // Its SSH client reads this as it loads, and a bundle of ES modules has none.
  globalThis.__dirname ??= import.meta.dirname;
  const { default: Docker } = await import('dockerode');
  const problems: string[] = [];
  for (const address of addresses) {
    try {
      const options = named ? {} : { socketPath: address };
      await new Docker({ ...options, timeout: ANSWER_WITHIN_MS }).ping();
      return new Docker(options);
    } catch (error) {
      problems.push(`${address}: ${messageOf(error)}`);
    }
  }
  throw new Fault('unavailable', `No Docker engine answers. ${REMEDY}\n${problems.join('\n')}`);
}

/** For `catch`, where a thing that is already gone is no failure. */
export function unlessMissing(error: unknown): undefined {
  if ((error as { statusCode?: number }).statusCode !== 404) throw error;
}

export async function pullIfMissing(docker: Docker, image: string): Promise<void> {
  try {
    if (await docker.getImage(image).inspect().catch(unlessMissing)) return;
    const progress = await docker.pull(image);
    const events = await new Promise<{ error?: string }[]>((resolve, reject) =>
      docker.modem.followProgress(progress, (error, output) => (error ? reject(error) : resolve(output))),
    );
    // A pull that fails part-way still answers 200.
    const failure = events.find(({ error }) => error);
    if (failure) throw new Error(failure.error);
  } catch (cause) {
    const remedy = `Check its name, or fetch it yourself with: docker pull ${image}`;
    throw new Fault('unavailable', `The image ${image} cannot be pulled: ${messageOf(cause).trim()}\n${remedy}`, {
      cause,
    });
  }
}

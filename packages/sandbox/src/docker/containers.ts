/**
 * One sandbox's containers. The relay's comes first and has no network; the others share its loopback. Everything
 * passes through the engine's API, so it works the same when the engine is in a virtual machine.
 */
import { randomUUID } from 'node:crypto';
import { Duplex, PassThrough } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_SANDBOX_IMAGE, Fault, messageOf, type Resources } from '@pawl/proto';
import type Docker from 'dockerode';
import { pack } from 'tar-stream';
import { AGENT_COMMAND, RELAY_MEMORY_MIB, relayCommand } from '../container/commands.ts';
import { type Containers, outOfMemory, unfitImage } from '../container/enclosure.ts';
import { baseEnvironment } from '../environment.ts';
import { HOME, SANDBOX_ID, type SandboxSpec, WORKSPACE } from '../sandbox.ts';
import { unlessMissing } from './engine.ts';

const MIB = 2 ** 20;
const LOG_LINES = 100;
/** The engine learns of a container's end a moment after its connections close. */
const EXIT_NOTICED_MS = 500;
/** No service's user, since services can see the relay's process. */
const RELAY_USER = '64999:64999';
const VOLUMES = { workspace: WORKSPACE, home: HOME };

export const labelsOf = (goalId: string, role?: string): Record<string, string> => ({
  'pawl.dev/goal': goalId,
  ...(role && { 'pawl.dev/role': role }),
});

export const imagesOf = ({ settings }: SandboxSpec) => ({
  relay: process.env.PAWL_RELAY_IMAGE || 'node:24-bookworm-slim',
  sandbox: settings.image ?? DEFAULT_SANDBOX_IMAGE,
  services: settings.services.flatMap((service) => ('image' in service ? service.image : [])),
});

export async function startContainers(docker: Docker, spec: SandboxSpec): Promise<Containers> {
  const { goalId, role, settings } = spec;
  const { resources } = settings;
  const images = imagesOf(spec);
  const Labels = labelsOf(goalId, role);
  const prefix = `pawl-${goalId}-${role}-${randomUUID().slice(0, 8)}`;
  const { NCPU } = await docker.info();

  const create = (name: string, options: Docker.ContainerCreateOptions, limits: Partial<Resources> = {}) =>
    docker.createContainer({
      name: `${prefix}-${name}`,
      Labels,
      User: `${SANDBOX_ID}:${SANDBOX_ID}`,
      Healthcheck: { Test: ['NONE'] },
      ...options,
      // The engine refuses a limit of more processors than it has.
      HostConfig: {
        ...confinement({ ...resources, cpus: Math.min(resources.cpus, NCPU), ...limits }),
        ...options.HostConfig,
      },
    });

  // A volume with no name goes with its container.
  const mounts = Object.entries(VOLUMES).map(([name, Target]) => ({
    Type: 'volume' as const,
    Source: role === 'actor' ? `pawl-${goalId}-${name}` : '',
    Target,
    VolumeOptions: { NoCopy: true, Labels } as Docker.MountSettings['VolumeOptions'],
  }));
  const relay = await create(
    'relay',
    {
      Image: images.relay,
      Entrypoint: relayCommand('stdio'),
      User: RELAY_USER,
      // The engine then closes the relay's input when this process goes, however it goes.
      OpenStdin: true,
      StdinOnce: true,
      HostConfig: { NetworkMode: 'none', Mounts: mounts, LogConfig: { Type: 'none', Config: {} }, Init: false },
    },
    { memoryMiB: RELAY_MEMORY_MIB, processes: 64 },
  );
  const beside = { NetworkMode: `container:${relay.id}` };
  const [link, sandbox] = await Promise.all([
    handOverVolumes(relay).then(() => startAttached(docker, relay)),
    create('sandbox', {
      Image: images.sandbox,
      Entrypoint: AGENT_COMMAND,
      Env: listOf(baseEnvironment()),
      WorkingDir: '/',
      Volumes: { '/tmp': {} },
      HostConfig: { ...beside, VolumesFrom: [relay.id], ReadonlyRootfs: true, Init: false },
    }),
  ]);

  const services = await Promise.all(
    settings.services.map(async (service, index) => {
      if (!('image' in service)) return undefined;
      const user = service.user ?? SANDBOX_ID;
      const container = await create(`service-${index}`, {
        Image: service.image,
        Cmd: service.args,
        Env: listOf(service.env ?? {}),
        User: `${user}:${user}`,
        // Among the relay's processes, a service ends when the relay does.
        HostConfig: { ...beside, PidMode: `container:${relay.id}` },
      });
      await container.start().catch((cause: unknown) => {
        throw new Fault('unavailable', `The service ${service.image} cannot start: ${messageOf(cause)}`, { cause });
      });
      return container;
    }),
  );
  await sandbox.start().catch((error: unknown) => {
    throw /bash/.test(messageOf(error)) ? unfitImage(images.sandbox, messageOf(error)) : error;
  });

  return {
    image: images.sandbox,
    connect: async () => link,
    async inspectImage(index) {
      const container = services[index] ?? sandbox;
      const { State } = await container.inspect();
      return { exitCode: State.Running ? undefined : State.ExitCode, log: () => logOf(docker, container) };
    },
    async explainLoss() {
      await sleep(EXIT_NOTICED_MS);
      return (await sandbox.inspect()).State.OOMKilled ? outOfMemory(resources) : undefined;
    },
    async remove() {
      await Promise.all([sandbox, ...services].map((container) => container && removeContainer(container)));
      await removeContainer(relay);
    },
  };
}

export const removeContainer = (container: Docker.Container): Promise<unknown> =>
  container.remove({ force: true, v: true }).catch(unlessMissing);

const listOf = (env: Record<string, string>) => Object.entries(env).map(([name, value]) => `${name}=${value}`);

const confinement = ({ cpus, memoryMiB, diskMiB, processes }: Resources): Docker.HostConfig => ({
  CapDrop: ['ALL'],
  SecurityOpt: ['no-new-privileges'],
  NanoCpus: Math.round(cpus * 1e9),
  Memory: memoryMiB * MIB,
  MemorySwap: memoryMiB * MIB,
  ShmSize: memoryMiB * MIB,
  PidsLimit: processes,
  // Volumes have no quota, so only one file's size can be limited.
  Ulimits: [{ Name: 'fsize', Soft: diskMiB * MIB, Hard: diskMiB * MIB }],
});

/** A new volume is root's. Unpacking a folder over it changes its owner, with no container that runs as root. */
async function handOverVolumes(relay: Docker.Container): Promise<void> {
  const archive = pack();
  for (const path of Object.values(VOLUMES)) {
    archive.entry({ name: path.slice(1), type: 'directory', uid: SANDBOX_ID, gid: SANDBOX_ID, mode: 0o755 });
  }
  archive.finalize();
  await relay.putArchive(await buffer(archive), { path: '/' });
}

async function startAttached(docker: Docker, container: Docker.Container): Promise<Duplex> {
  const query = { stream: true, stdin: true, stdout: true };
  // dockerode would otherwise send these options as a body too, which can reach the container as input.
  const socket = (await container.attach({ hijack: true, _query: query, _body: {} } as object)) as Duplex;
  const link = Duplex.from({ readable: demultiplex(docker, socket), writable: socket });
  link.on('error', () => {}).on('close', () => socket.destroy());
  await container.start();
  return link;
}

function demultiplex(docker: Docker, stream: Duplex): PassThrough {
  const output = new PassThrough();
  docker.modem.demuxStream(stream, output, output);
  stream.on('end', () => output.end()).on('error', () => output.end());
  return output;
}

async function logOf(docker: Docker, container: Docker.Container): Promise<string> {
  const framed = await container.logs({ stdout: true, stderr: true, tail: LOG_LINES });
  return text(demultiplex(docker, new PassThrough().end(framed)));
}

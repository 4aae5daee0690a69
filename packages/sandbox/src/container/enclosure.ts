/** The part of a sandbox that is the same under Docker and Kubernetes. */
import type { Duplex } from 'node:stream';
import { Fault, type Resources } from '@pawl/proto';
import type { Enclosure } from '../attach.ts';
import type { Channel, Limit } from '../channel.ts';
import { createCapture, textOf } from '../output.ts';
import type { Network } from '../registries.ts';
import { HOME } from '../sandbox.ts';
import type { InspectImage } from '../services.ts';
import { type Exit, meetRelay } from './link.ts';

export const CERTIFICATE_FOLDER = `${HOME}/.pawl`;

const SCRIPT_SECONDS = 60;
const LACKS_TOOL = 3;

/** Its arguments are pairs of a path and a length, and its input is those files' bytes. */
const FURNISH = `type tar git >/dev/null || exit ${LACKS_TOOL}
set -e
chmod u+rwx ~
[[ -e ${CERTIFICATE_FOLDER} || -L ${CERTIFICATE_FOLDER} ]] && rm -rf ${CERTIFICATE_FOLDER}
while (($#)); do
  rm -rf -- "$1" && mkdir -p -- "\${1%/*}" && head -c "$2" >"$1" || exit
  shift 2
done`;

/** Each counter's file under cgroups of version 2, then of version 1. */
const COUNT_ENFORCED = `cd /sys/fs/cgroup && cat memory.events memory/memory.oom_control
echo pids; cat pids.events pids/pids.events`;
const COUNTERS = { memory: /^oom_kill (\d+)/m, processes: /^pids\nmax (\d+)/m };

/** A relay and a sandbox that have been started. */
export interface Containers {
  image: string;
  /** Resolves with a stream to the relay. */
  connect(): Promise<Duplex>;
  inspectImage: InspectImage;
  explainLoss(): Promise<Fault | undefined>;
  /** `ended` says that no process of the sandbox is left. Otherwise this must wait until none is. */
  remove(ended: boolean): Promise<void>;
  /** Takes over the removal of containers in which no command's process is left, to do it at a better time. */
  postpone?(remove: () => Promise<void>): void;
}

export const outOfMemory = ({ memoryMiB }: Resources): Fault =>
  new Fault(
    'transient',
    `The sandbox ran out of memory and was killed. Its limit is ${memoryMiB} MiB: raise resources.memoryMiB.`,
  );

export const unfitImage = (image: string, complaint: string): Fault =>
  new Fault(
    'unavailable',
    `The image ${image} cannot be a sandbox, which needs bash, coreutils, tar and git: ${complaint.trim()}`,
  );

/** If this fails, the containers are removed. */
export async function encloseIn(
  containers: Containers,
  network: Network,
  exit: Exit,
  signal: AbortSignal,
): Promise<Enclosure> {
  let link: Awaited<ReturnType<typeof meetRelay>> | undefined;
  const remove = async () => containers.remove((await link?.close()) ?? false);
  try {
    link = await meetRelay(await containers.connect(), exit, signal);
    await furnish(link.channel, network, containers.image);
  } catch (error) {
    const isLost = !signal.aborted && error instanceof Fault && error.kind === 'transient';
    const explained = isLost && (await containers.explainLoss().catch(() => undefined));
    await remove().catch(() => {});
    throw explained || error;
  }

  const { channel, refusedHosts } = link;
  const { inspectImage, explainLoss, postpone } = containers;
  return {
    channel,
    env: network.env,
    refusedHosts,
    inspectImage,
    explainLoss,
    destroy: async () => (postpone && (await channel.empty()) ? postpone(remove) : remove()),
    limitEnforced: watchLimits(channel),
  };
}

async function furnish(channel: Channel, { npmrc, certificates }: Network, image: string): Promise<void> {
  const files = Object.entries({ ...certificates, ...(npmrc && { [`${HOME}/.npmrc`]: npmrc }) });
  const { exitCode, stderr } = await channel.call({
    verb: 'transfer',
    script: FURNISH,
    args: files.flatMap(([path, text]) => [path, String(Buffer.byteLength(text))]),
    stdin: Buffer.from(files.map(([, text]) => text).join('')),
    timeoutSeconds: SCRIPT_SECONDS,
    onOutput() {},
  });
  if (exitCode === LACKS_TOOL) throw unfitImage(image, stderr.replaceAll(/^.*type: /gm, ''));
  if (exitCode !== 0) throw new Fault('unavailable', `The sandbox's home folder cannot be written: ${stderr}`);
}

/** Where the kernel kills one process and not the whole container, only its counters tell. */
function watchLimits(channel: Channel): () => Promise<Limit | null> {
  const seen = { memory: 0, processes: 0 };
  return async () => {
    const output = createCapture(4096, 0);
    const call = { script: COUNT_ENFORCED, timeoutSeconds: SCRIPT_SECONDS, onOutput: output.add };
    // If the sandbox is lost, the next call says why.
    await channel.call({ verb: 'transfer', ...call }).catch(() => {});
    const text = textOf(output.finish().head);
    let enforced: Limit | null = null;
    for (const limit of ['processes', 'memory'] as const) {
      const count = Number(COUNTERS[limit].exec(text)?.[1] ?? seen[limit]);
      if (count > seen[limit]) enforced = limit;
      seen[limit] = count;
    }
    return enforced;
  };
}

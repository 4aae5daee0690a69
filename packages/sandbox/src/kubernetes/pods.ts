/**
 * A pod's life. It starts as a spare, which runs no command and belongs to no server. One server claims it, uses it
 * once and deletes it. All of that is in the pod's labels, so replicas share nothing else.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { V1Pod } from '@kubernetes/client-node';
import { Fault, type KubernetesSandboxes } from '@pawl/proto';
import type { Containers } from '../container/enclosure.ts';
import type { SandboxSpec } from '../sandbox.ts';
import { type Cluster, nameOf, OverQuota } from './cluster.ts';
import { causeOfFailedStart, causeOfLoss, causeOfSlowStart, hasStarted, stateOf, unschedulable } from './diagnosis.ts';
import { LABELS, serviceContainer, volumeFor, volumeName } from './manifests.ts';
import type { SpentPods } from './spent.ts';

/** The kubelet reports what became of a container a second or two later. */
const LOSS_NOTICED_SECONDS = 5;
const ENDED_WITHIN_SECONDS = 120;

/** One sandbox that is wanted. */
export interface Order {
  cluster: Cluster;
  spent: SpentPods;
  options: KubernetesSandboxes;
  spec: SandboxSpec;
  manifest: V1Pod;
}

const labelOf = (pod: V1Pod, label: keyof typeof LABELS) => pod.metadata?.labels?.[LABELS[label]];
const isSpare = (pod: V1Pod): boolean => labelOf(pod, 'state') === 'spare';

const podsOfRole = ({ cluster, spec }: Order) => cluster.pods({ [LABELS.goal]: spec.goalId, [LABELS.role]: spec.role });

const canServe = ({ manifest, spec }: Order, pod: V1Pod) =>
  isSpare(pod) &&
  labelOf(pod, 'shape') === labelOf(manifest, 'shape') &&
  !causeOfFailedStart(pod, spec.settings.resources);

const claimOf = ({ spec }: Order) => ({ [LABELS.state]: 'claimed', [LABELS.round]: String(spec.round) });

async function create({ cluster, options, spec, manifest }: Order, claim = {}): Promise<V1Pod> {
  if (spec.role === 'actor') await cluster.ensureVolume(volumeFor(options, spec.goalId));
  const labels = { ...manifest.metadata?.labels, ...claim };
  return cluster.createPod({ ...manifest, metadata: { ...manifest.metadata, labels } });
}

/** Replaces the goal's spent pods with a spare. That is asked for first, since it takes seconds to start. */
export async function restock(order: Order): Promise<void> {
  const ensureSpare = async () => (await podsOfRole(order)).some((pod) => canServe(order, pod)) || create(order);
  try {
    await ensureSpare().finally(() => order.spent.remove(order.spec.goalId));
  } catch (error) {
    if (!(error instanceof OverQuota)) throw error;
    await ensureSpare();
  }
}

/** Ends every other pod of the goal and role, and resolves once this one's containers run. */
export async function takePod(order: Order, signal: AbortSignal): Promise<Containers> {
  const { cluster, spent } = order;
  const pods = (await podsOfRole(order)).filter((pod) => !spent.has(nameOf(pod)));
  const spare = pods.find((pod) => canServe(order, pod) && hasStarted(pod)) ?? pods.find((pod) => canServe(order, pod));
  await Promise.all(pods.map((pod) => pod !== spare && endPod(cluster, pod, signal)));

  const pod =
    (spare && (await cluster.claimPod(nameOf(spare), claimOf(order)))) ?? (await createWithinQuota(order, signal));
  try {
    await untilStarted(order, pod, signal);
  } catch (error) {
    await cluster.deletePod(nameOf(pod), 0).catch(() => {});
    throw error;
  }
  return containersOf(order, pod);
}

/** Resolves once nothing of the project's runs in the pod. */
export async function endPod(cluster: Cluster, pod: V1Pod, signal?: AbortSignal): Promise<void> {
  const name = nameOf(pod);
  const isQuiet = (seen: V1Pod | undefined) => !seen || isSpare(seen) || stateOf(seen, 'sandbox')?.terminated;
  await cluster.deletePod(name, isQuiet(pod) ? 0 : 1);
  if (isQuiet(pod)) return;
  for await (const _ of polls(ENDED_WITHIN_SECONDS, signal)) if (isQuiet(await cluster.pod(name))) return;
  throw new Fault('transient', `The goal's earlier pod, ${name}, has not ended. Check that its node is ready.`);
}

/** No spare or spent pod may keep out the one that its goal needs now. */
async function makeRoom({ cluster, spent, spec }: Order): Promise<void> {
  await spent.remove(spec.goalId);
  const spares = await cluster.pods({ [LABELS.goal]: spec.goalId, [LABELS.state]: 'spare' });
  await Promise.all(spares.map((pod) => endPod(cluster, pod)));
}

async function createWithinQuota(order: Order, signal: AbortSignal): Promise<V1Pod> {
  let refusal: unknown;
  for await (const _ of polls(order.options.startTimeoutSeconds, signal)) {
    try {
      return await create(order, claimOf(order));
    } catch (error) {
      if (!(error instanceof OverQuota)) throw error;
      refusal = error;
      await makeRoom(order);
    }
  }
  throw refusal;
}

async function untilStarted(order: Order, created: V1Pod, signal: AbortSignal): Promise<void> {
  const { cluster, options, spec } = order;
  const { resources } = spec.settings;
  if (hasStarted(created)) return;
  let last = created;
  for await (const _ of polls(options.startTimeoutSeconds, signal)) {
    const pod = await cluster.pod(nameOf(created));
    const failure = pod ? causeOfFailedStart(pod, resources) : causeOfLoss(pod, resources);
    if (!pod || failure) throw failure;
    if (hasStarted(pod)) return;
    last = pod;
    if (!unschedulable(pod)) continue;
    await makeRoom(order);
    // The volume may have been on its way out when the goal was resumed.
    if (spec.role === 'actor') await cluster.ensureVolume(volumeFor(options, spec.goalId));
  }
  // A volume is only a cache, so one that is tied to a node that cannot take the pod is given up.
  if (/volume node affinity|PersistentVolume's node affinity/.test(unschedulable(last) ?? '')) {
    await cluster.deleteVolume(volumeName(spec.goalId));
  }
  throw causeOfSlowStart(last, options.startTimeoutSeconds);
}

function containersOf({ cluster, spent, options, spec: { goalId, settings } }: Order, pod: V1Pod): Containers {
  const name = nameOf(pod);
  return {
    image: settings.image ?? options.image,
    connect: () => cluster.bridgeToRelay(name),
    async inspectImage(index) {
      const [now, container] = [await cluster.pod(name), serviceContainer(index)];
      const ended = now && stateOf(now, container)?.terminated;
      return { exitCode: ended?.exitCode, log: async () => ended?.message ?? cluster.log(name, container) };
    },
    async explainLoss() {
      for await (const _ of polls(LOSS_NOTICED_SECONDS)) {
        const now = await cluster.pod(name);
        const cause = causeOfLoss(now, settings.resources);
        const ended = now && stateOf(now, 'sandbox')?.terminated;
        // A pod that the kubelet kills shows the reason only after its containers have ended.
        if (cause || (ended && ended.exitCode !== 137)) return cause;
      }
      return undefined;
    },
    remove: async (ended) => void (await (ended ? cluster.deletePod(name, 0) : endPod(cluster, pod))),
    postpone: (remove) => spent.add(name, goalId, remove),
  };
}

/** Yields at once, then often, then about once a second, until the time is up. */
async function* polls(seconds: number, signal?: AbortSignal): AsyncIterable<void> {
  const started = performance.now();
  for (let waited = 0; waited < seconds * 1000; waited = performance.now() - started) {
    yield;
    await sleep(Math.min(50 + waited / 30, 1000), undefined, { signal });
  }
}

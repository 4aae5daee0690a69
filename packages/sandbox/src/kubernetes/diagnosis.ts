/** Reads a pod's status. Each way in which a cluster can fail a sandbox has its own words and remedy. */
import type { V1ContainerStatus, V1Pod } from '@kubernetes/client-node';
import { Fault, type Resources } from '@pawl/proto';
import { outOfMemory, unfitImage } from '../container/enclosure.ts';
import { PROBE_EXIT_CODES } from './manifests.ts';

const PULL_FAILURES = /^(ErrImagePull|ImagePullBackOff|ErrImageNeverPull|InvalidImageName|RegistryUnavailable)$/;

const statusesOf = ({ status }: V1Pod): V1ContainerStatus[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];

export const stateOf = (pod: V1Pod, container: string) => statusesOf(pod).find(({ name }) => name === container)?.state;

const imageOf = ({ spec }: V1Pod, container: string) =>
  [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])].find(({ name }) => name === container)?.image ?? '';

/** A service that has already exited is reported with its output, when services are waited for. */
export const hasStarted = (pod: V1Pod): boolean =>
  !hasEnded(pod) && pod.status?.containerStatuses?.every(({ state }) => state?.running ?? state?.terminated) === true;

export const hasEnded = (pod: V1Pod): boolean =>
  pod.status?.phase === 'Failed' || ['relay', 'sandbox'].some((container) => stateOf(pod, container)?.terminated);

/** The scheduler's words, if it has found no node. */
export const unschedulable = ({ status }: V1Pod): string | undefined =>
  status?.conditions?.find(({ type, reason }) => type === 'PodScheduled' && reason === 'Unschedulable')?.message;

/** What the cluster did to a pod that was running, if anything. */
export function causeOfLoss(pod: V1Pod | undefined, resources: Resources): Fault | undefined {
  if (pod && stateOf(pod, 'sandbox')?.terminated?.reason === 'OOMKilled') return outOfMemory(resources);
  const { reason, message = '' } = pod?.status ?? {};
  if (reason === 'DeadlineExceeded') {
    return new Fault('transient', "The sandbox's pod reached the end of its life. Raise sandbox.lifetimeSeconds.");
  }
  if (reason) {
    const remedy = /ephemeral local storage|local ephemeral storage/.test(message) ? ' Raise resources.diskMiB.' : '';
    return new Fault('transient', `The cluster ended the sandbox's pod (${reason}): ${message.trim()}${remedy}`);
  }
  if (!pod || pod.metadata?.deletionTimestamp) {
    return new Fault('transient', "The sandbox's pod was deleted, as happens when its node is drained.");
  }
  return undefined;
}

/** Why a pod will never start, if that is certain. */
export function causeOfFailedStart(pod: V1Pod, resources: Resources): Fault | undefined {
  for (const { name, state } of statusesOf(pod)) {
    const { reason = '', message = reason } = state?.waiting ?? {};
    if (PULL_FAILURES.test(reason)) {
      const remedy = 'Check its name, and sandbox.imagePullSecrets.';
      return new Fault('transient', `The image ${imageOf(pod, name)} cannot be pulled: ${message}\n${remedy}`);
    }
    if (/^CreateContainer(Config)?Error$/.test(reason)) {
      return new Fault('transient', `The cluster cannot run the image ${imageOf(pod, name)}: ${message}`);
    }
  }

  const probe = stateOf(pod, 'probe')?.terminated;
  if (probe?.exitCode === PROBE_EXIT_CODES.open) {
    return new Fault(
      'unavailable',
      'This cluster does not enforce NetworkPolicy: a sandbox reached an address that its policy forbids, so nothing ' +
        'was run in it. Use a network plugin that enforces it, or accept an open network with sandbox.openNetwork.',
    );
  }
  if (probe?.exitCode === PROBE_EXIT_CODES.noProxy) {
    return new Fault('transient', "The sandbox cannot reach Pawl's proxy. Check that the proxy's pods are ready.");
  }

  const lost = causeOfLoss(pod, resources);
  if (lost || !hasEnded(pod)) return lost;
  const sandbox = stateOf(pod, 'sandbox')?.terminated;
  if (sandbox?.exitCode && sandbox.message) return unfitImage(imageOf(pod, 'sandbox'), sandbox.message);
  const said = statusesOf(pod).map(({ state }) => state?.terminated?.message ?? '');
  return new Fault('transient', `The sandbox's pod ended before it was used. ${said.join('\n')}`.trim());
}

export function causeOfSlowStart(pod: V1Pod, seconds: number): Fault {
  const scheduler = unschedulable(pod);
  if (scheduler) {
    const remedy = "Add capacity, or check the sandbox's requests, nodeSelector, tolerations and storageClassName.";
    return new Fault('transient', `The sandbox's pod cannot be scheduled: ${scheduler}\n${remedy}`);
  }
  const { namespace, name } = pod.metadata ?? {};
  const remedy = `For what held it up: kubectl events --namespace ${namespace} --for pod/${name}`;
  return new Fault('transient', `The sandbox's pod did not start in ${seconds} s. ${remedy}`);
}

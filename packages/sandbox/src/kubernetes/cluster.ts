/** The few calls that the runtime makes to the API server, all in the sandboxes' namespace. */

import { Duplex, PassThrough } from 'node:stream';
import type { V1PersistentVolumeClaim, V1Pod } from '@kubernetes/client-node';
import { Fault, messageOf, Outage } from '@pawl/proto';
import { isObject, parseJson } from '@pawl/proto/json';
import { BRIDGE_COMMAND } from '../container/commands.ts';
import { LABELS } from './manifests.ts';

const LOG_LINES = 100;
const [MISSING, CONFLICT, UNPROCESSABLE] = [404, 409, 422];

export type Cluster = Awaited<ReturnType<typeof connectToCluster>>;

export const nameOf = (pod: V1Pod): string => pod.metadata?.name ?? '';

export async function connectToCluster(namespace: string) {
  const [{ CoreV1Api, Exec }, { connectToApiServer }] = await Promise.all([
    import('@kubernetes/client-node'),
    import('@pawl/kubernetes'),
  ]);
  const { config, calls } = connectToApiServer();
  const api = new CoreV1Api(calls);

  const selecting = (labels: Record<string, string>) => ({
    namespace,
    labelSelector: [LABELS.goal, ...Object.entries(labels).map((label) => label.join('='))].join(),
  });

  return {
    pods: async (labels = {}) => (await api.listNamespacedPod(selecting(labels)).catch(refuse)).items,
    pod: (name: string) => api.readNamespacedPod({ namespace, name }).catch(unless(MISSING)),
    createPod: (body: V1Pod) => api.createNamespacedPod({ namespace, body }).catch(refuse),
    /** Resolves with nothing if another server claimed the pod first. */
    claimPod(name: string, labels: Record<string, string>) {
      const pathOf = (label: string) => `/metadata/labels/${label.replace('/', '~1')}`;
      const body = [
        { op: 'test', path: pathOf(LABELS.state), value: 'spare' },
        ...Object.entries(labels).map(([label, value]) => ({ op: 'add', path: pathOf(label), value })),
      ];
      return api.patchNamespacedPod({ namespace, name, body }).catch(unless(MISSING, UNPROCESSABLE));
    },
    /** With no grace, the pod vanishes at once, before its processes are known to have ended. */
    deletePod: (name: string, gracePeriodSeconds: 0 | 1) =>
      api.deleteNamespacedPod({ namespace, name, gracePeriodSeconds }).catch(unless(MISSING)),
    log: (name: string, container: string) =>
      api.readNamespacedPodLog({ namespace, name, container, tailLines: LOG_LINES }).then(String, refuse),

    volumes: async () => (await api.listNamespacedPersistentVolumeClaim(selecting({})).catch(refuse)).items,
    ensureVolume: (body: V1PersistentVolumeClaim) =>
      api.createNamespacedPersistentVolumeClaim({ namespace, body }).catch(unless(CONFLICT)),
    deleteVolume: (name: string) =>
      api.deleteNamespacedPersistentVolumeClaim({ namespace, name }).catch(unless(MISSING)),

    /** The client has no backpressure, but the HTTP/2 that this carries has its own. */
    async bridgeToRelay(name: string): Promise<Duplex> {
      const [input, output] = [new PassThrough(), new PassThrough()];
      const link = Duplex.from({ readable: output, writable: input }).on('error', () => {});
      const socket = await new Exec(config)
        .exec(namespace, name, 'relay', BRIDGE_COMMAND, output, null, input, false)
        .catch(refuse);
      socket.on('close', () => output.end());
      return link.on('close', () => socket.close());
    },
  };
}

/** For `catch`, where these statuses are no failure. */
const unless =
  (...statuses: number[]) =>
  (error: unknown): undefined =>
    statuses.includes((error as { code: number }).code) ? undefined : refuse(error);

export class OverQuota extends Fault {}

function refuse(cause: unknown): never {
  const { code, body, message } = cause as { code?: unknown; body?: unknown; message?: string };
  if (typeof code !== 'number') {
    const detail = messageOf((cause as Error).cause ?? message);
    throw new Outage(`The cluster's API server did not serve the sandbox: ${detail}.`, { cause });
  }
  const said = statusMessage(body) ?? `status ${code}`;
  if (said.includes('exceeded quota')) {
    throw new OverQuota('transient', `The sandboxes' quota is used up: ${said}. Raise it, or run fewer goals at once.`);
  }
  const refusal = `The cluster refused the sandbox: ${said}.`;
  if (code === 429 || code >= 500) throw new Outage(refusal, { cause });
  throw new Fault(code === CONFLICT ? 'transient' : 'unavailable', refusal, { cause });
}

/** A load balancer's error page has none. */
function statusMessage(body: unknown): string | undefined {
  const status = parseJson(String(body));
  return isObject(status) && typeof status.message === 'string' ? status.message : undefined;
}

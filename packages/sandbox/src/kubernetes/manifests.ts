/** A sandbox's pod and its goal's volume. A pod holds no policy, ticket or token: those come when it is claimed. */
import { hash } from 'node:crypto';
import type { V1Container, V1PersistentVolumeClaim, V1Pod, V1PodSpec } from '@kubernetes/client-node';
import { type KubernetesSandboxes, PROXY_SERVICE_PORTS } from '@pawl/proto';
import { readAsset } from '../assets.ts';
import { AGENT_COMMAND, nodeCommand, RELAY_MEMORY_MIB, relayCommand } from '../container/commands.ts';
import { baseEnvironment } from '../environment.ts';
import { HOME, SANDBOX_ID, type SandboxSpec, WORKSPACE } from '../sandbox.ts';

export const LABELS = {
  goal: 'pawl.dev/goal',
  role: 'pawl.dev/role',
  round: 'pawl.dev/round',
  /** `spare` until one server claims the pod, and `claimed` for good after that. */
  state: 'pawl.dev/state',
  /** The same for pods that can stand in for each other. */
  shape: 'pawl.dev/shape',
};

export const PROBE_EXIT_CODES = { open: 10, noProxy: 11 };

const HELPER_LIMITS = { cpus: 1, memoryMiB: RELAY_MEMORY_MIB, diskMiB: 16 };
const HELPER_REQUESTS = { cpus: 0.05, memoryMiB: 32 };

const shortHash = (text: string) => hash('sha256', text).slice(0, 16);
export const volumeName = (goalId: string): string => `goal-${shortHash(goalId)}`;
export const serviceContainer = (index: number): string => `service-${index}`;

export function volumeFor(options: KubernetesSandboxes, goalId: string): V1PersistentVolumeClaim {
  return {
    metadata: { name: volumeName(goalId), labels: { [LABELS.goal]: goalId } },
    spec: {
      accessModes: ['ReadWriteOnce'],
      storageClassName: options.storageClassName,
      resources: { requests: { storage: options.storageSize } },
    },
  };
}

export function podFor(options: KubernetesSandboxes, spec: SandboxSpec, proxyAddress: string): V1Pod {
  const { goalId, role } = spec;
  const own = { [LABELS.goal]: goalId, [LABELS.role]: role };
  const files = role === 'actor' ? { persistentVolumeClaim: { claimName: volumeName(goalId) } } : { emptyDir: {} };
  // The next round's pod starts while this round's still has the volume, which only one node can mount.
  const besideVolume = { labelSelector: { matchLabels: own }, topologyKey: 'kubernetes.io/hostname' };

  const podSpec: V1PodSpec = {
    ...containersFor(options, spec, proxyAddress),
    volumes: [
      { name: 'files', ...files },
      { name: 'tmp', emptyDir: {} },
      { name: 'shm', emptyDir: { medium: 'Memory' } },
    ],
    restartPolicy: 'Never',
    activeDeadlineSeconds: options.lifetimeSeconds,
    terminationGracePeriodSeconds: 1,
    automountServiceAccountToken: false,
    enableServiceLinks: false,
    // A lookup then fails at once, instead of waiting for a server that it may not reach.
    ...(!options.openNetwork && { dnsPolicy: 'None', dnsConfig: { nameservers: ['127.0.0.1'] } }),
    securityContext: {
      runAsNonRoot: true,
      fsGroup: SANDBOX_ID,
      fsGroupChangePolicy: 'OnRootMismatch',
      seccompProfile: { type: 'RuntimeDefault' },
    },
    ...(role === 'actor' && {
      affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [besideVolume] } },
    }),
    runtimeClassName: options.runtimeClassName,
    nodeSelector: options.nodeSelector,
    tolerations: options.tolerations,
    imagePullSecrets: options.imagePullSecrets,
  };
  const labels = { ...own, [LABELS.state]: 'spare', [LABELS.shape]: shortHash(JSON.stringify(podSpec)) };
  return { metadata: { generateName: `${role}-${shortHash(goalId)}-`, labels }, spec: podSpec };
}

function containersFor(options: KubernetesSandboxes, { settings }: SandboxSpec, proxyAddress: string) {
  const confined = (limits: typeof HELPER_LIMITS, requests: typeof HELPER_REQUESTS, user = SANDBOX_ID) => ({
    imagePullPolicy: options.imagePullPolicy,
    terminationMessagePolicy: 'FallbackToLogsOnError',
    resources: {
      limits: { cpu: `${limits.cpus}`, memory: `${limits.memoryMiB}Mi`, 'ephemeral-storage': `${limits.diskMiB}Mi` },
      requests: {
        cpu: `${Math.min(requests.cpus, limits.cpus)}`,
        memory: `${Math.min(requests.memoryMiB, limits.memoryMiB)}Mi`,
        'ephemeral-storage': '1Mi',
      },
    },
    securityContext: {
      runAsUser: user,
      runAsGroup: user,
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    },
  });
  const helper = { image: options.pawlImage, ...confined(HELPER_LIMITS, HELPER_REQUESTS) };

  const probe: V1Container = {
    name: 'probe',
    ...helper,
    command: literal(
      nodeCommand(readAsset('sandbox-isolation.cjs'), {
        folders: ['/files/workspace', '/files/home'],
        host: proxyAddress,
        ports: PROXY_SERVICE_PORTS,
        openNetwork: options.openNetwork,
        exitCodes: PROBE_EXIT_CODES,
      }),
    ),
    volumeMounts: [{ name: 'files', mountPath: '/files' }],
  };
  const relay: V1Container = { name: 'relay', ...helper, command: literal(relayCommand('bridge')) };
  const sandbox: V1Container = {
    name: 'sandbox',
    image: settings.image ?? options.image,
    ...confined(settings.resources, options.requests),
    command: literal(AGENT_COMMAND),
    workingDir: '/',
    env: variablesOf(baseEnvironment()),
    volumeMounts: [
      { name: 'files', mountPath: WORKSPACE, subPath: 'workspace' },
      { name: 'files', mountPath: HOME, subPath: 'home' },
      { name: 'tmp', mountPath: '/tmp' },
      { name: 'shm', mountPath: '/dev/shm' },
    ],
  };
  const services = settings.services.flatMap((service, index): V1Container[] => {
    if (!('image' in service)) return [];
    const { securityContext, ...rest } = confined(settings.resources, options.requests, service.user);
    return [
      {
        name: serviceContainer(index),
        image: service.image,
        args: service.args && literal(service.args),
        env: variablesOf(service.env ?? {}),
        ...rest,
        securityContext: { ...securityContext, readOnlyRootFilesystem: false },
      },
    ];
  });
  return { initContainers: [probe], containers: [relay, sandbox, ...services] };
}

/** Kubernetes expands `$(NAME)` and `$$` in commands and variables. */
const escaped = (text: string) => text.replaceAll('$', '$$$$');
const literal = (words: string[]) => words.map(escaped);
// In one order, since settings that have been through the database come back in another.
const variablesOf = (env: Record<string, string>) =>
  Object.entries(env)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, value]) => ({ name, value: escaped(value) }));

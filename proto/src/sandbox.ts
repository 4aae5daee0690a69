import { z } from 'zod';
import { list, Name, text } from './text.ts';

/** A private npm registry. Its token is added outside the sandbox, to downloads only. */
export const Registry = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
    .max(2048)
    .regex(/^\w+:\/\/[^/@?#\s]+(\/[^?#\s]*)?$/, 'must have no user name, password, query or fragment'),
  scope: z
    .string()
    .regex(/^@[a-z0-9][\w.-]{0,213}$/i, 'must be an npm scope, such as @acme')
    .optional()
    .describe('The packages that come from this registry. Left out, all do.'),
  token: text(8192).regex(/^[!-~]+$/, 'must be printable ASCII with no space'),
});
export type Registry = z.infer<typeof Registry>;

/** Node, Python with venv, a compiler and git, for amd64 and arm64. No official image has them all. */
export const DEFAULT_SANDBOX_IMAGE = 'nikolaik/python-nodejs:python3.13-nodejs24';

/** The ports of the proxy's Service. A sandbox must reach the first, and must fail to reach the second. */
export const PROXY_SERVICE_PORTS = { proxy: 3128, canary: 3129 };

const Toleration = z.strictObject({
  key: z.string().optional(),
  operator: z.enum(['Equal', 'Exists']).optional(),
  value: z.string().optional(),
  effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']).optional(),
  tolerationSeconds: z.int().optional(),
});

/** How a cluster runs sandboxes. Services receive it as JSON, in `PAWL_KUBERNETES`. */
export const KubernetesSandboxes = z.strictObject({
  namespace: Name.describe("Where sandboxes run, apart from the services. The chart's default: RELEASE-sandboxes."),
  pawlImage: text(500).describe("Pawl's own image, which runs the relay and the isolation probe. Set by the chart."),
  proxyHost: text(253).describe("The name or address of the proxy's Service. Set by the chart."),
  image: text(500).default(DEFAULT_SANDBOX_IMAGE).describe('The image of a workspace that names none.'),
  imagePullPolicy: z
    .enum(['Always', 'IfNotPresent', 'Never'])
    .default('IfNotPresent')
    .describe("For every image in a sandbox's pod."),
  imagePullSecrets: list(z.strictObject({ name: text(253) }))
    .default([])
    .describe("Pull secrets, which must be in the sandboxes' namespace."),
  runtimeClassName: text(253).optional().describe('A RuntimeClass, such as gVisor or Kata.'),
  nodeSelector: z.record(z.string(), z.string()).default({}).describe('The nodes that may run sandboxes.'),
  tolerations: list(Toleration).default([]).describe('The taints that sandboxes tolerate.'),
  storageClassName: text(253).optional().describe("The class of each goal's volume. Default: the cluster's."),
  storageSize: text(32).default('20Gi').describe("The size of each goal's volume."),
  requests: z
    .strictObject({ cpus: z.number().positive().default(0.1), memoryMiB: z.int().positive().default(256) })
    .prefault({})
    .describe("What the scheduler sets aside for a sandbox. Its limits are the workspace's `resources`."),
  startTimeoutSeconds: z.int().positive().default(300).describe('How long a pod may wait for a node and its images.'),
  lifetimeSeconds: z.int().min(60).default(86_400).describe('The longest that one pod may live.'),
  openNetwork: z
    .boolean()
    .default(false)
    .describe('Runs sandboxes with no NetworkPolicy and no isolation probe. They can then reach whatever a pod can.'),
});
export type KubernetesSandboxes = z.infer<typeof KubernetesSandboxes>;

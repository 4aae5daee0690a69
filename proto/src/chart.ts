/** The Helm chart's values. Its `values.schema.json` is generated from this, and `values.yaml` explains each. */
import { z } from 'zod';
import { channelSettings } from './chat.ts';
import { GatewaySettings, Providers } from './deployment.ts';
import { forgeSettings } from './forge.ts';
import { GoalRunOptions } from './goal-run.ts';
import { People } from './people.ts';
import { KubernetesSandboxes, Registry } from './sandbox.ts';
import { DeclaredSchedule } from './schedule.ts';
import { OidcSettings } from './team.ts';
import { list, Name, text } from './text.ts';
import { webhookSettings } from './webhook.ts';
import { DeclaredWorkspace, GitCredential } from './workspace.ts';

const SecretKey = z.strictObject({ secret: text(253), key: text(253) });
const orEmpty = (shape: z.ZodType) => z.union([z.literal(''), shape]);
const Strings = z.record(z.string(), z.string());
/** Kubernetes has its own schema for these. */
const Passed = z.record(z.string(), z.unknown());

const Model = orEmpty(z.string().regex(/^[a-z-]+\/\S+$/));
const PullPolicy = KubernetesSandboxes.shape.imagePullPolicy.unwrap();
const Deployment = z.strictObject({ replicas: z.int().min(0), resources: Passed });

const [Https, Ssh] = GitCredential.options;
const Workspace = DeclaredWorkspace.extend({
  credential: z
    .union([
      Https.extend({ token: SecretKey }),
      Ssh.extend({ privateKey: SecretKey, knownHosts: Ssh.shape.knownHosts.or(SecretKey) }),
    ])
    .optional(),
  registries: list(Registry.extend({ token: SecretKey })).optional(),
});

const Bundled = z.strictObject({ url: SecretKey.optional(), image: text(500), resources: Passed });

export const ChartValues = z.strictObject({
  global: Passed.optional(),
  image: z.strictObject({ repository: text(500), tag: z.string(), pullPolicy: PullPolicy }),
  imagePullSecrets: KubernetesSandboxes.shape.imagePullSecrets.unwrap(),
  models: z.strictObject({
    actor: Model,
    judge: Model,
    recovery: Model,
    providers: z.record(Name, Providers.valueType.extend({ apiKey: SecretKey.optional() })),
  }),
  workspaces: list(Workspace),
  schedules: list(DeclaredSchedule),
  integrations: z.strictObject({
    people: People.optional(),
    ...channelSettings(SecretKey),
    forges: forgeSettings(SecretKey).optional(),
    webhooks: webhookSettings(SecretKey).optional(),
  }),
  capacity: z.int().min(1).max(100_000),
  transcriptDays: z.int().min(1).max(100_000).or(z.literal('forever')),
  goalRuns: GoalRunOptions.omit({ namespace: true }).extend({ enabled: z.boolean() }),
  gateway: Deployment.extend({
    ...GatewaySettings.pick({ publicUrl: true, allowHttp: true, requestsPerMinute: true }).shape,
    oidc: OidcSettings.extend({ clientSecret: SecretKey.optional() }).optional(),
    serviceType: z.enum(['ClusterIP', 'NodePort', 'LoadBalancer']),
  }),
  controller: Deployment,
  verifier: Deployment,
  judge: Deployment,
  nodeSelector: Strings,
  tolerations: KubernetesSandboxes.shape.tolerations.unwrap(),
  podAnnotations: Strings,
  extraEnv: z.array(Passed),
  sandbox: KubernetesSandboxes.omit({ pawlImage: true, proxyHost: true }).extend({
    namespace: orEmpty(Name),
    createNamespace: z.boolean(),
    proxy: Deployment,
  }),
  ingress: z.strictObject({
    host: z.string(),
    className: z.string(),
    tlsSecret: z.string(),
    annotations: Strings,
  }),
  postgres: Bundled.extend({ user: z.int().positive(), storageSize: text(32), storageClassName: z.string() }),
  nats: Bundled,
  secrets: z.strictObject({ create: z.boolean() }),
  network: z.strictObject({
    proxy: orEmpty(
      z
        .string()
        .regex(/^https?:\/\/[^\s@]+$/)
        .or(SecretKey),
    ).optional(),
    noProxy: z.array(z.string()),
    caBundle: z.strictObject({ configMap: z.string(), key: text(253) }),
  }),
  telemetry: z.strictObject({
    logLevel: z.enum(['debug', 'info', 'warn', 'error']),
    otlpEndpoint: orEmpty(z.string().regex(/^https?:\/\/\S+$/)),
    podMonitor: z.strictObject({ enabled: z.boolean(), labels: Strings }),
  }),
});

import { z } from 'zod';
import { Budget } from './budget.ts';
import { Command, Glob, list, Name, text } from './text.ts';

export const Commands = z.strictObject({
  setup: Command.optional().describe('Installs dependencies.'),
  test: Command.optional().describe('Runs the whole test suite.'),
  lint: Command.optional().describe('Runs the linter.'),
});
export type Commands = z.infer<typeof Commands>;

const Variables = z.record(z.string().regex(/^[A-Za-z_][A-Za-z0-9_]*$/), z.string().max(32_768));

const readiness = {
  name: Name.optional(),
  port: z.int().min(1).max(65_535).optional().describe('Ready once this port on loopback accepts a connection.'),
  ready: Command.optional().describe('Ready once this command exits 0 in the sandbox.'),
  env: Variables.optional(),
};

/** Something that the tests need running, started fresh on each sandbox's loopback. */
export const Service = z.union([
  z.strictObject({ command: Command, ...readiness }),
  z.strictObject({
    image: text(500),
    args: list(z.string()).optional(),
    user: z.int().positive().optional().describe("The image's non-root user id."),
    ...readiness,
  }),
]);
export type Service = z.infer<typeof Service>;

export const Resources = z.strictObject({
  cpus: z.number().positive(),
  memoryMiB: z.int().min(64),
  diskMiB: z.int().min(16),
  processes: z.int().min(16),
});
export type Resources = z.infer<typeof Resources>;

export const RuntimeName = z.enum(['bubblewrap', 'docker', 'kubernetes']);
export type RuntimeName = z.infer<typeof RuntimeName>;

export const Delivery = z.enum(['merge', 'branch', 'pull-request']);
export type Delivery = z.infer<typeof Delivery>;

export const HostPattern = z
  .string()
  .toLowerCase()
  .regex(
    /^((\*\.)?[a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?$/,
    'must be HOST, *.DOMAIN or HOST:PORT, with no scheme or path',
  );

/** What a repository may say about itself. Nothing here names an endpoint or a credential, or widens the sandbox. */
const projectFields = {
  ...Commands.shape,
  quickTest: Command.optional().describe(
    'Runs the tests that the files in `"$@"` affect, to reject a bad round early.',
  ),
  checks: list(Command).describe('Commands that must exit 0 before a goal completes.'),
  services: list(Service).describe('Started fresh beside each sandbox.'),
  env: Variables.describe('Variables set in each sandbox.'),
  image: text(500).optional().describe('The container image, under Docker and Kubernetes.'),
  knownFailing: list(Glob).describe('Tests, red at the start, that need not pass.'),
  audit: z.enum(['fix', 'report', 'off']).describe('What to do about vulnerable npm dependencies.'),
  commandTimeoutSeconds: z.int().positive().describe("The longest that one of the actor's commands may run."),
  checkTimeoutSeconds: z.int().positive().describe('The longest that set-up or one check may run.'),
};

/** The settings that a goal runs under: its own, over its workspace's, over `pawl.yaml`, over the defaults. */
export const Settings = z.strictObject({
  ...projectFields,
  sandbox: z.enum(['auto', ...RuntimeName.options]).describe('Where commands run.'),
  allowHosts: list(HostPattern).describe('Hosts that a sandbox may reach, besides the public package registries.'),
  allowTestEdits: list(Glob).describe('Tests whose edits are approved in advance.'),
  resources: Resources,
  modelPatienceSeconds: z.int().min(0).describe('How long a model that has answered before is retried.'),
  delivery: Delivery.describe(
    "`merge` moves the branch that the goal started on, and is a checkout's default. `branch` is a remote's. `pull-request` also opens one.",
  ),
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Omit<Settings, 'delivery'> = {
  checks: [],
  services: [],
  env: {},
  knownFailing: [],
  audit: 'fix',
  commandTimeoutSeconds: 600,
  checkTimeoutSeconds: 3600,
  modelPatienceSeconds: 3600,
  sandbox: 'auto',
  allowHosts: [],
  allowTestEdits: [],
  resources: { cpus: 2, memoryMiB: 4096, diskMiB: 20_480, processes: 2048 },
};

/** The settings that one source gives. */
export const SettingsLayer = Settings.extend({
  resources: Resources.partial().describe("Each sandbox's limits."),
  budget: Budget.partial().describe('Null means no limit.'),
}).partial();
export type SettingsLayer = z.infer<typeof SettingsLayer>;

/** `pawl.yaml` */
export const ProjectFile = z.strictObject({ ...projectFields, budget: Budget.partial() }).partial();
export type ProjectFile = z.infer<typeof ProjectFile>;

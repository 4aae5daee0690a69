import { z } from 'zod';
import { ModelAccess } from './model.ts';
import { Registry } from './sandbox.ts';
import { SettingsLayer } from './settings.ts';
import { list, Name, text } from './text.ts';

const HttpsCredential = z.strictObject({ kind: z.literal('https'), username: text(200).optional(), token: text(8192) });
const SshCredential = z.strictObject({ kind: z.literal('ssh'), privateKey: text(32_768), knownHosts: text(65_536) });

export const GitCredential = z.discriminatedUnion('kind', [HttpsCredential, SshCredential]);
export type GitCredential = z.infer<typeof GitCredential>;

/** Stored encrypted, and never returned. */
export const WorkspaceSecrets = z.object({ credential: GitCredential.optional(), registries: list(Registry) });
export type WorkspaceSecrets = z.infer<typeof WorkspaceSecrets>;

const { model } = ModelAccess.shape;

export const WorkspaceModels = z
  .strictObject({ actor: model, judge: model.optional().describe("Left out, the actor's.") })
  .describe('On a team server: models of the providers that it has keys for.');
export type WorkspaceModels = z.infer<typeof WorkspaceModels>;

export const Workspace = z.object({
  name: Name,
  repository: z.string().describe("A checkout's absolute path, or an HTTPS or SSH URL."),
  settings: SettingsLayer,
  models: WorkspaceModels.nullable(),
  credential: z.enum(['https', 'ssh']).nullable().describe('The kind that is stored.'),
  registries: z.array(Registry.omit({ token: true })),
  declared: z.boolean().describe("It comes from the server's configuration, and is changed only there."),
  createdAt: z.iso.datetime(),
});
export type Workspace = z.infer<typeof Workspace>;

export const NewWorkspace = z.strictObject({
  name: Name.optional().describe("Left out, the repository's workspace is returned, and made if there is none."),
  repository: text(4096),
  settings: SettingsLayer.optional(),
  models: WorkspaceModels.optional(),
  ...WorkspaceSecrets.partial().shape,
});
export type NewWorkspace = z.infer<typeof NewWorkspace>;

/** Each field that is given replaces the old one whole. */
export const WorkspacePatch = z.strictObject({
  repository: text(4096).optional().describe('Changing it drops the credential.'),
  settings: SettingsLayer.optional(),
  models: WorkspaceModels.nullish(),
  credential: GitCredential.nullish(),
  registries: list(Registry).optional(),
});
export type WorkspacePatch = z.infer<typeof WorkspacePatch>;

/** Where a server finds a secret: in a mounted file, or in one of its variables. */
export const SecretSource = z.union([z.strictObject({ file: text(4096) }), z.strictObject({ env: text(200) })]);
export type SecretSource = z.infer<typeof SecretSource>;

/** A workspace in a team server's configuration. */
export const DeclaredWorkspace = NewWorkspace.extend({
  name: Name,
  credential: z
    .discriminatedUnion('kind', [
      HttpsCredential.extend({ token: SecretSource }),
      SshCredential.extend({ privateKey: SecretSource, knownHosts: SshCredential.shape.knownHosts.or(SecretSource) }),
    ])
    .optional(),
  registries: list(Registry.extend({ token: SecretSource })).optional(),
});
export type DeclaredWorkspace = z.infer<typeof DeclaredWorkspace>;

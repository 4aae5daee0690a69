import { z } from 'zod';
import { SettingsLayer } from './settings.ts';
import { Name, text } from './text.ts';

export const GitCredential = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('https'), username: text(200).optional(), token: text(8192) }),
  z.strictObject({ kind: z.literal('ssh'), privateKey: text(32_768), knownHosts: text(65_536) }),
]);
export type GitCredential = z.infer<typeof GitCredential>;

export const Workspace = z.object({
  name: Name,
  repository: z.string().describe("A checkout's absolute path, or an HTTPS or SSH URL."),
  settings: SettingsLayer,
  createdAt: z.iso.datetime(),
});
export type Workspace = z.infer<typeof Workspace>;

export const NewWorkspace = z.strictObject({
  name: Name.optional().describe("Left out, the repository's workspace is returned, and made if there is none."),
  repository: text(4096),
  settings: SettingsLayer.optional(),
});
export type NewWorkspace = z.infer<typeof NewWorkspace>;

export const WorkspacePatch = z.strictObject({ repository: text(4096).optional(), settings: SettingsLayer.optional() });
export type WorkspacePatch = z.infer<typeof WorkspacePatch>;

import { findWorkspace, forgeOf } from '@pawl/goals';
import { type Context, workspaceSecrets } from '@pawl/jobs';
import { Fault } from '@pawl/proto';
import type { ForgeKind } from '@pawl/proto/forge';
import { readSecret } from '../secret.ts';
import { createClient } from './client.ts';
import type { Dialect } from './dialect.ts';
import { gitea } from './gitea.ts';
import { github } from './github.ts';
import { gitlab } from './gitlab.ts';

export const DIALECTS: Record<ForgeKind, Dialect> = { github, gitlab, gitea };

/** The token is read each time, so that a new one counts at once. */
export async function connectForge(context: Context, workspace: string, signal: AbortSignal) {
  const forge = forgeOf(context.integrations?.forges, await findWorkspace(context, workspace));
  const { kind, apiUrl, project } = forge;
  const token = await (forge.token ? readSecret(forge.token) : tokenOf(context, workspace));
  const dialect = DIALECTS[kind];
  const projectUrl = `${apiUrl}${dialect.pathOf(project)}`;
  return { kind, dialect, client: createClient({ apiUrl, project, projectUrl, token, signal }) };
}

async function tokenOf(context: Context, workspace: string): Promise<string> {
  const { credential } = await workspaceSecrets(context, workspace);
  if (credential?.kind === 'https') return credential.token;
  throw new Fault('unavailable', `The workspace ${workspace} no longer has an HTTPS token.`);
}

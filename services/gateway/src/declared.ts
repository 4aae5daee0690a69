/** The workspaces in a team server's configuration. */
import { isDeepStrictEqual } from 'node:util';
import { declareWorkspaces } from '@pawl/goals';
import { type Context, repeat } from '@pawl/jobs';
import { type DeclaredWorkspace, Fault, messageOf, type SecretSource, WorkspaceSecrets } from '@pawl/proto';
import { z } from 'zod';
import type { Api, TeamOptions } from './gateway.ts';
import { readSecret } from './secret.ts';

/** Kubernetes rewrites a mounted Secret in place when it changes. */
const REREAD_MS = 10_000;

/** It writes only when its own reading changes, so that an old replica cannot undo what a newer one declared. */
export async function keepDeclared(app: Api, context: Context, team: TeamOptions): Promise<void> {
  let last: unknown;
  async function declare(): Promise<void> {
    const all = await Promise.all((team.workspaces ?? []).map(withSecrets));
    if (!isDeepStrictEqual(all, last)) await declareWorkspaces(context, all, team);
    last = all;
  }
  await declare();
  const stop = repeat(context.log, 'workspaces not reread', REREAD_MS, declare);
  app.addHook('onClose', async () => stop());
}

async function withSecrets({ credential, registries = [], ...workspace }: DeclaredWorkspace) {
  try {
    const secrets = WorkspaceSecrets.parse({
      credential: credential && (await readFields(credential)),
      registries: await Promise.all(registries.map(readFields)),
    });
    return { ...workspace, ...secrets };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Fault('invalid', `A secret of the workspace ${workspace.name} cannot be used: ${cause}`);
  }
}

async function readFields(fields: Record<string, string | SecretSource | undefined>) {
  const entries = Object.entries(fields).map(async ([name, value]) => [
    name,
    typeof value === 'object' ? await readSecret(value) : value,
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

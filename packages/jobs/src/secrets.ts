import { Fault, type ModelAccess, type WorkspaceSecrets } from '@pawl/proto';
import type { Context } from './context.ts';

export async function workspaceSecrets(
  { store }: Context,
  name: string,
): Promise<WorkspaceSecrets & { repository: string }> {
  const secrets = await store.workspaces.secrets(name);
  if (!secrets) throw new Fault('not_found', `There is no workspace named ${name}.`);
  return secrets;
}

const providerOf = (model: string) => model.split('/', 1)[0]?.toLowerCase() ?? '';

/** The way to a model that a goal on a team server names. The goal holds only the name, so keys can be rotated. */
export function teamAccess(
  { models, team }: Context,
  role: 'actor' | 'judge' | 'recovery',
  model: string,
): ModelAccess {
  const own = [models?.[role], ...Object.values(models ?? {})];
  const provider = providerOf(model);
  const way =
    own.find((access) => access?.model === model) ??
    own.find((access) => access && providerOf(access.model) === provider) ??
    team?.providers[provider];
  if (!way) throw new Fault('unavailable', `The server no longer has a key for ${model}. An admin must give it one.`);
  return { ...way, model };
}

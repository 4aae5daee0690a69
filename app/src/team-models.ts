import type { Context } from '@pawl/jobs';
import { checkAccess, modelsFrom, splitModel } from '@pawl/model/settings';
import type { ModelAccess } from '@pawl/proto';
import { Providers } from '@pawl/proto/deployment';
import { json, readVariables } from './environment.ts';

const keyVariable = (provider: string) => `PAWL_${provider.toUpperCase().replaceAll('-', '_')}_API_KEY`;

/** The server's own models, and the providers whose models a workspace may name. */
export function teamModels(env: NodeJS.ProcessEnv, needsKeys: boolean): Pick<Context, 'models' | 'team'> {
  const { PAWL_PROVIDERS: listed = {} } = readVariables(env, { PAWL_PROVIDERS: json(Providers).optional() });
  const providers = Object.fromEntries(
    Object.entries(listed).map(([name, { baseUrl }]) => [
      name,
      { baseUrl, apiKey: env[keyVariable(name)]?.trim() || undefined },
    ]),
  );

  /** A listed provider's endpoint and key are taken together, so that no other key is sent there. */
  function reach(access: ModelAccess): ModelAccess {
    const provider = providers[splitModel(access.model).provider];
    const reached = provider ? { model: access.model, ...provider } : access;
    // A rollout with a missing key then stops at its first pod, and blocks no goal.
    if (needsKeys) checkAccess(reached);
    return reached;
  }

  const own = modelsFrom(env);
  const models = own && {
    actor: reach(own.actor),
    judge: reach(own.judge),
    recovery: own.recovery && reach(own.recovery),
  };
  return { models, team: { providers } };
}

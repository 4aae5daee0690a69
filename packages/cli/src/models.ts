import { checkAccess, discoverModel, modelsFrom, providers, splitModel } from '@pawl/model/settings';
import type { Lent, ModelAccess, Models } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { toolchainVariables } from '@pawl/sandbox/toolchain';
import { teamServer } from './connect.ts';
import { readSavedModels } from './saved-models.ts';

type Env = Record<string, string | undefined>;

export interface ModelFlags {
  model?: string;
  judgeModel?: string;
}

export const NO_MODEL =
  'No model was found. Set a key such as ANTHROPIC_API_KEY or start Ollama, then run `pawl init`. Or name one with --model.';

/** What this terminal lends to a goal. A team's gateway is lent nothing. */
export async function lend(flags: ModelFlags): Promise<Lent> {
  if (teamServer()) {
    if (!flags.model && !flags.judgeModel) return {};
    throw new Fault('invalid', "A team's server chooses its own models. Leave out --model and --judge-model.");
  }
  return {
    models: await chooseModels(process.env, flags, readSavedModels()),
    toolchain: toolchainVariables(process.env),
  };
}

/** The flags, else the environment, else what was saved, else the model of a provider whose key is set. */
export async function chooseModels(environment: Env, flags: ModelFlags, saved?: Models): Promise<Models | undefined> {
  const env = withFlag(withFlag(environment, 'PAWL_', flags.model), 'PAWL_JUDGE_', flags.judgeModel);
  const named = env.PAWL_MODEL?.trim();
  const models = modelsFrom({
    ...env,
    PAWL_MODEL: named || saved?.actor.model || (await modelOfKey(env)),
    PAWL_JUDGE_MODEL: env.PAWL_JUDGE_MODEL?.trim() || (named ? undefined : saved?.judge.model),
  });
  if (!models && flags.judgeModel)
    throw new Fault('invalid', '--judge-model needs a model for the actor. Add --model.');
  if (!models) return undefined;

  const candidates = saved ? [saved.actor, saved.judge] : [];
  const chosen: Models = {
    actor: withSaved(models.actor, candidates, env),
    judge: withSaved(models.judge, candidates.toReversed(), env),
    ...(models.recovery && { recovery: withSaved(models.recovery, candidates, env) }),
  };
  for (const access of Object.values(chosen)) checkAccess(access);
  return chosen;
}

const sameProvider = (a: string, b: string): boolean => splitModel(a).provider === splitModel(b).provider;

/** The environment's key and endpoint were set for its own model, and do not follow a flag to another provider. */
function withFlag(env: Env, prefix: string, model: string | undefined): Env {
  if (!model) return env;
  const replaced = env[`${prefix}MODEL`]?.trim();
  const dropped = { [`${prefix}BASE_URL`]: undefined, [`${prefix}API_KEY`]: undefined };
  return { ...env, ...(replaced && !sameProvider(replaced, model) && dropped), [`${prefix}MODEL`]: model };
}

/** Fills in what the environment left out. A saved key goes only to the endpoint that it was saved with. */
function withSaved(access: ModelAccess, candidates: ModelAccess[], env: Env): ModelAccess {
  const saved = candidates.find(
    ({ model, baseUrl }) => sameProvider(model, access.model) && (!access.baseUrl || access.baseUrl === baseUrl),
  );
  if (!saved) return access;
  if (!access.apiKey) return { ...saved, model: access.model };
  const standsAlone = env.PAWL_MODEL?.trim() && splitModel(access.model).provider !== 'openai-compatible';
  if (access.baseUrl || !saved.baseUrl || standsAlone) return access;
  // A provider's usual variable holds the key to the provider itself, and not to the saved endpoint.
  const isPawlKey = [env.PAWL_API_KEY, env.PAWL_JUDGE_API_KEY].some((key) => key?.trim() === access.apiKey);
  return { ...saved, model: access.model, ...(isPawlKey && { apiKey: access.apiKey }) };
}

/** An endpoint or key that names no model could belong to any provider, so then nothing is guessed. */
async function modelOfKey(env: Env): Promise<string | undefined> {
  if (env.PAWL_BASE_URL || env.PAWL_API_KEY) return undefined;
  const hasKey = Object.values(providers).some(
    ({ defaultModel, keyVariables }) => defaultModel && keyVariables.some((name) => env[name]?.trim()),
  );
  return hasKey ? (await discoverModel(env))?.model : undefined;
}

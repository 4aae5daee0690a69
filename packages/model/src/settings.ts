// The CLI loads this file on every start, so it imports no library.
import type { ModelAccess, Models } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';

type Env = Record<string, string | undefined>;

interface Provider {
  baseUrl?: string;
  keyVariables: string[];
  needsKey: boolean;
  /** What `pawl init` picks when it finds this provider's key. */
  defaultModel?: string;
}

const OLLAMA_URL = 'http://127.0.0.1:11434';

const table = {
  anthropic: {
    baseUrl: 'https://api.anthropic.com/v1',
    keyVariables: ['ANTHROPIC_API_KEY'],
    needsKey: true,
    defaultModel: 'claude-sonnet-5-5',
  },
  openai: {
    baseUrl: 'https://api.openai.com/v1',
    keyVariables: ['OPENAI_API_KEY'],
    needsKey: true,
    defaultModel: 'gpt-6.1-sol',
  },
  google: {
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', 'GOOGLE_API_KEY'],
    needsKey: true,
    defaultModel: 'gemini-3.8-flash',
  },
  deepseek: {
    baseUrl: 'https://api.deepseek.com',
    keyVariables: ['DEEPSEEK_API_KEY'],
    needsKey: true,
    defaultModel: 'deepseek-v4-pro',
  },
  openrouter: {
    baseUrl: 'https://openrouter.ai/api/v1',
    keyVariables: ['OPENROUTER_API_KEY'],
    needsKey: true,
    defaultModel: 'anthropic/claude-sonnet-5.5',
  },
  ollama: { baseUrl: OLLAMA_URL, keyVariables: ['OLLAMA_API_KEY'], needsKey: false },
  'openai-compatible': { keyVariables: [], needsKey: false },
} satisfies Record<string, Provider>;

export type ProviderName = keyof typeof table;
export const providers: Record<ProviderName, Provider> = table;

/** An access that has been checked, with its provider's defaults filled in. */
export interface Endpoint {
  provider: ProviderName;
  modelId: string;
  baseUrl: string;
  apiKey: string | undefined;
}

const isProvider = (name: string): name is ProviderName => Object.hasOwn(providers, name);

/** A model's own id may hold further slashes, as OpenRouter's do. */
export function splitModel(model: string): { provider: string; modelId: string } {
  const [provider = '', ...rest] = model.split('/');
  return { provider: provider.toLowerCase(), modelId: rest.join('/') };
}

const setting = (env: Env, name: string): string | undefined => env[name]?.trim() || undefined;

const usualKey = (env: Env, provider: Provider): string | undefined =>
  provider.keyVariables.map((name) => setting(env, name)).find(Boolean);

/** Reads OLLAMA_HOST as Ollama does: a bare host means http, on port 11434. */
function ollamaUrlFrom(host: string): string {
  const bare = !host.includes('://');
  const url = URL.parse(bare ? `http://${host.replace(/^:/, '127.0.0.1:')}` : host);
  if (!url) return host;
  if (bare && !/:\d+(\/|$)/.test(host)) url.port = '11434';
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  return url.href.replace(/\/$/, '');
}

function accessFrom(env: Env, model: string, baseUrl: string | undefined, apiKey: string | undefined): ModelAccess {
  const { provider } = splitModel(model);
  const ollamaHost = provider === 'ollama' ? setting(env, 'OLLAMA_HOST') : undefined;
  const url = baseUrl ?? (ollamaHost && ollamaUrlFrom(ollamaHost));
  const key = apiKey ?? (isProvider(provider) ? usualKey(env, providers[provider]) : undefined);
  return { model, ...(url && { baseUrl: url }), ...(key && { apiKey: key }) };
}

/** The models that the environment names, unchecked. The actor's key never follows another model to another endpoint. */
export function modelsFrom(env: Env): Models | undefined {
  const model = setting(env, 'PAWL_MODEL');
  if (!model) return undefined;
  const actor = accessFrom(env, model, setting(env, 'PAWL_BASE_URL'), setting(env, 'PAWL_API_KEY'));

  const beside = (role: 'JUDGE' | 'RECOVERY', other: string) => {
    const url = setting(env, `PAWL_${role}_BASE_URL`);
    const sameEndpoint = splitModel(other).provider === splitModel(model).provider && (!url || url === actor.baseUrl);
    const shared = sameEndpoint ? actor : undefined;
    return accessFrom(env, other, url ?? shared?.baseUrl, setting(env, `PAWL_${role}_API_KEY`) ?? shared?.apiKey);
  };
  const recovery = setting(env, 'PAWL_RECOVERY_MODEL');
  return {
    actor,
    judge: beside('JUDGE', setting(env, 'PAWL_JUDGE_MODEL') ?? model),
    ...(recovery && { recovery: beside('RECOVERY', recovery) }),
  };
}

const invalid = (message: string): Fault => new Fault('invalid', message);

/** Throws a Fault that says what to set, unless a call can be attempted. It sends nothing. */
export function checkAccess({ model, baseUrl: givenUrl, apiKey }: ModelAccess): Endpoint {
  const { provider, modelId } = splitModel(model);
  if (!provider || !modelId || /[\s\p{C}]/u.test(model)) {
    throw invalid(
      `${JSON.stringify(model)} is not a model name. Write it as provider/model, such as anthropic/${table.anthropic.defaultModel}.`,
    );
  }
  if (!isProvider(provider)) {
    throw invalid(
      `${model} names the unknown provider "${provider}". Use one of ${Object.keys(providers).join(', ')}.`,
    );
  }

  const baseUrl = givenUrl ?? providers[provider].baseUrl;
  const urlRemedy =
    'Set PAWL_BASE_URL (PAWL_JUDGE_BASE_URL for the judge) to an address such as http://localhost:8000/v1.';
  if (!baseUrl) throw invalid(`${model} needs the address of its server. ${urlRemedy}`);
  // Neither message repeats the URL, since a bad one may hold a secret.
  const url = URL.parse(baseUrl);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid(`The base URL for ${model} is not an http or https address. ${urlRemedy}`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw invalid(
      `The base URL for ${model} holds a user name, password, query or fragment. Remove it, and put any key in PAWL_API_KEY.`,
    );
  }

  const { needsKey, keyVariables } = providers[provider];
  if (needsKey && !apiKey) throw invalid(`${model} needs an API key. Set ${keyVariables[0]}, or run \`pawl init\`.`);
  if (apiKey && /[^\x21-\x7e]/.test(apiKey)) {
    throw invalid(`The API key for ${model} holds a space, a line break or a non-ASCII character. Copy it again.`);
  }
  // Ollama's address is given with or without /v1. Its own API is at the root.
  return {
    provider,
    modelId,
    baseUrl: url.href.replace(provider === 'ollama' ? /(\/v1)?(?<!\/)\/*$/ : /(?<!\/)\/+$/, ''),
    apiKey,
  };
}

/** The first provider whose key is in the environment, or else a model of the local Ollama that can call tools. */
export async function discoverModel(env: Env): Promise<ModelAccess | undefined> {
  for (const [name, provider] of Object.entries(providers)) {
    const apiKey = usualKey(env, provider);
    if (apiKey && provider.defaultModel) return { model: `${name}/${provider.defaultModel}`, apiKey };
  }
  const baseUrl = ollamaUrlFrom(setting(env, 'OLLAMA_HOST') ?? OLLAMA_URL);
  const { findOllamaModel } = await import('./ollama.ts');
  const modelId = await findOllamaModel(baseUrl);
  return modelId ? { model: `ollama/${modelId}`, baseUrl } : undefined;
}

export const remedyForUnknown = ({ provider, modelId }: Endpoint): string =>
  provider === 'ollama' ? `Run \`ollama pull ${modelId}\`.` : "Check the model's name and the base URL.";

import { changingLast } from './cache.ts';
import type { Connection, Dialect } from './dialects/dialect.ts';
import { send } from './http.ts';
import type { Endpoint, ProviderName } from './settings.ts';

type Connect = (connection: Connection, endpoint: Endpoint) => Dialect;

const chat = async (): Promise<Connect> => (await import('./dialects/chat.ts')).connect;

const loaders: Record<ProviderName, () => Promise<Connect>> = {
  anthropic: async () => (await import('./dialects/anthropic.ts')).connect,
  openai: async () => (await import('./dialects/responses.ts')).connect,
  google: async () => (await import('./dialects/google.ts')).connect,
  deepseek: async () => {
    const { createDeepSeek } = await import('@ai-sdk/deepseek');
    return (connection, { modelId }) => ({ model: createDeepSeek(connection)(modelId) });
  },
  openrouter: chat,
  ollama: chat,
  'openai-compatible': chat,
};

/** A model may think in silence for minutes, and one that runs on a CPU reads its prompt for longer still. */
export function silenceSeconds(provider: ProviderName): number {
  const chosen = Number(process.env.PAWL_MODEL_SILENCE_SECONDS);
  if (chosen > 0) return chosen;
  return provider === 'ollama' ? 1800 : 600;
}

const dialects = new Map<string, Dialect>();
const MAX_DIALECTS = 100;

export async function dialectOf(endpoint: Endpoint): Promise<Dialect> {
  const key = JSON.stringify(endpoint);
  const known = dialects.get(key);
  if (known) return known;

  const { provider, baseUrl, apiKey } = endpoint;
  const connect = await loaders[provider]();
  const dialect = connect(
    {
      baseURL: provider === 'ollama' ? `${baseUrl}/v1` : baseUrl,
      apiKey,
      fetch(url, init) {
        const body = changingLast(String(init?.body));
        return send(new URL(String(url)), { ...init, body }, Math.ceil(silenceSeconds(provider) * 1000));
      },
    },
    endpoint,
  );
  if (dialects.size >= MAX_DIALECTS) dialects.clear();
  dialects.set(key, dialect);
  return dialect;
}

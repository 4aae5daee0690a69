import { z } from 'zod';
import { lookUp } from './http.ts';
import type { Endpoint } from './settings.ts';

const Listing = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number().optional() })) });
const Details = z.object({
  capabilities: z.array(z.string()).default([]),
  parameters: z.string().default(''),
  model_info: z.record(z.string(), z.unknown()).default({}),
  remote_host: z.string().optional(),
});

/** What Ollama gives a model on a machine with less than 24 GiB of video memory. */
export const OLLAMA_DEFAULT_WINDOW = 4096;
const LOAD_TIMEOUT_MS = 300_000;

/** The most recently pulled model that can call tools. Undefined when there is none, or no Ollama. */
export async function findOllamaModel(baseUrl: string): Promise<string | undefined> {
  const pulled = Listing.safeParse(await lookUp(`${baseUrl}/api/tags`, {})).data?.models ?? [];
  for (const { name } of pulled) {
    const details = Details.safeParse(await lookUp(`${baseUrl}/api/show`, { body: { model: name } })).data;
    if (details?.capabilities.includes('tools')) return name;
  }
  return undefined;
}

const fullName = (name: string): string => (name.includes(':') ? name : `${name}:latest`).toLowerCase();

/**
 * The context size that the model really runs with, which is seldom the one that it was trained for.
 * Ollama settles it while loading the model, so this loads the model, as the first call would.
 */
export async function ollamaWindow({ baseUrl, modelId, apiKey }: Endpoint, signal?: AbortSignal) {
  const asking = { apiKey, signal, body: { model: modelId } };
  await lookUp(`${baseUrl}/api/generate`, { ...asking, timeoutMs: LOAD_TIMEOUT_MS });
  const running = Listing.safeParse(await lookUp(`${baseUrl}/api/ps`, { apiKey, signal })).data?.models;
  const loaded = running?.find(({ name }) => fullName(name) === fullName(modelId));
  if (loaded?.context_length) return loaded.context_length;

  // An older Ollama does not list the size, and a cloud model is never loaded here: it gets its whole window.
  const details = Details.safeParse(await lookUp(`${baseUrl}/api/show`, asking)).data;
  if (!details) return undefined;
  const trained = Number(details.model_info[`${details.model_info['general.architecture']}.context_length`]);
  if (trained && (details.remote_host || URL.parse(baseUrl)?.hostname === 'ollama.com')) return trained;
  const configured = Number(/^num_ctx\s+(\d+)/m.exec(details.parameters)?.[1] ?? OLLAMA_DEFAULT_WINDOW);
  return Math.min(configured, trained || configured);
}

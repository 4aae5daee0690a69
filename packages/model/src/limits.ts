import type { ModelAccess } from '@pawl/proto';
import { z } from 'zod';
import { lookUp } from './http.ts';
import { OLLAMA_DEFAULT_WINDOW, ollamaWindow } from './ollama.ts';
import { catalogued } from './price.ts';
import type { ModelLimits } from './request.ts';
import { checkAccess, type Endpoint } from './settings.ts';

const UNKNOWN_MODEL: ModelLimits = { contextTokens: 128_000, maxOutputTokens: 8192 };
const MAX_OUTPUT_TOKENS = 16_384;
/** Older models that refuse a request for that much. */
const SHORT_OUTPUTS: [RegExp, number][] = [
  [/gpt-3\.5|gpt-4(-|$)|gpt-4o-2024-05-13|claude-3-(haiku|sonnet|opus)/, 4096],
  [/claude-3[.-]5|gemini-(1\.5|2\.0)|gemma|deepseek-chat/, 8192],
];

// A person who restarts their server with a larger window should not have to restart Pawl too.
const REPORT_LIFETIME_MS = 60_000;
const reports = new Map<string, { tokens: number | undefined; expires: number }>();
const keyOf = ({ baseUrl, modelId }: Endpoint): string => `${baseUrl} ${modelId}`;

const size = z.int().positive().optional().catch(undefined);
const ServedModels = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      max_model_len: size,
      context_length: size,
      context_window: size,
      meta: z.object({ n_ctx: size }).nullish(),
    }),
  ),
});

/** Servers that say how large a model's window is do so in their list of models, each under a name of its own. */
async function listedWindow({ baseUrl, modelId, apiKey }: Endpoint): Promise<number | undefined> {
  const served = ServedModels.safeParse(await lookUp(`${baseUrl}/models`, { apiKey })).data?.data;
  const model = served?.find(({ id }) => id === modelId);
  return model?.max_model_len ?? model?.context_length ?? model?.context_window ?? model?.meta?.n_ctx;
}

/** The window that the server itself reports, if it does. */
export async function reportedWindow(endpoint: Endpoint, signal?: AbortSignal): Promise<number | undefined> {
  const known = reports.get(keyOf(endpoint));
  if (known && known.expires > Date.now()) return known.tokens;

  let tokens: number | undefined;
  if (endpoint.provider === 'openai-compatible') tokens = await listedWindow(endpoint);
  if (endpoint.provider === 'ollama') {
    tokens = await ollamaWindow(endpoint, signal);
    if (!tokens) return undefined;
  }
  tokens ??= known?.tokens;
  reports.set(keyOf(endpoint), { tokens, expires: Date.now() + REPORT_LIFETIME_MS });
  return tokens;
}

/** A refusal that names the window's size corrects what was assumed about it. */
export function learnWindow(endpoint: Endpoint, refusal: string): void {
  const named =
    /(?:context (?:length|size|window)(?: is| of)?|configured limit of|tokens >|tokens allowed) \(?(\d{4,})/i;
  const tokens = Number(named.exec(refusal)?.[1]);
  if (tokens) reports.set(keyOf(endpoint), { tokens, expires: Date.now() + REPORT_LIFETIME_MS });
}

async function windowOf(access: ModelAccess): Promise<number | undefined> {
  const endpoint = checkAccess(access);
  const reported = await reportedWindow(endpoint);
  if (endpoint.provider === 'ollama') return reported ?? OLLAMA_DEFAULT_WINDOW;
  return reported ?? (await catalogued(access.model))?.model.context_window;
}

/** Never rejects: whatever is wrong with the access, the first call reports it. */
export async function limitsOf(access: ModelAccess): Promise<ModelLimits> {
  const contextTokens = await windowOf(access).catch(() => undefined);
  if (!contextTokens) return UNKNOWN_MODEL;
  const allowed = SHORT_OUTPUTS.find(([models]) => models.test(access.model))?.[1] ?? MAX_OUTPUT_TOKENS;
  return { contextTokens, maxOutputTokens: Math.min(allowed, Math.floor(contextTokens / 4)) };
}

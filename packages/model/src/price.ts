import type { Tokens } from '@pawl/proto';
import type { PriceCalculation, Usage } from '@pydantic/genai-prices';
import { splitModel } from './settings.ts';

let library: Promise<typeof import('@pydantic/genai-prices')> | undefined;

/** The price library's entry for a model. A server of no known provider is taken to charge the model's list price. */
export async function catalogued(model: string, usage: Usage = {}): Promise<PriceCalculation | null> {
  const { provider, modelId } = splitModel(model);
  library ??= import('@pydantic/genai-prices');
  const { calcPrice } = await library;
  return calcPrice(usage, modelId, provider === 'openai-compatible' ? {} : { providerId: provider });
}

/** In US dollars, from the library's bundled data. Null for a model that it does not know. */
export async function priceOf(model: string, tokens: Tokens, cacheWriteTokens = 0): Promise<number | null> {
  if (splitModel(model).provider === 'ollama') return 0;
  // The library throws when the parts exceed the whole, as a careless server's counts can.
  const cacheRead = Math.min(tokens.cachedTokens, tokens.inputTokens);
  const price = await catalogued(model, {
    input_tokens: tokens.inputTokens,
    cache_read_tokens: cacheRead,
    cache_write_tokens: Math.min(cacheWriteTokens, tokens.inputTokens - cacheRead),
    output_tokens: tokens.outputTokens,
  });
  return price?.total_price ?? null;
}

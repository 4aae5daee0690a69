import type { LanguageModelV4, LanguageModelV4CallOptions, LanguageModelV4StreamPart } from '@ai-sdk/provider';

export type StreamParts = AsyncIterable<LanguageModelV4StreamPart>;

/** One provider's model from the AI SDK, and whatever that provider needs besides. */
export interface Dialect {
  model: LanguageModelV4;
  /** Adjusts a call before it is sent. */
  prepare?(call: LanguageModelV4CallOptions, cacheKey: string): void;
  /** Adjusts the reply's stream, in which the provider's own events appear as `raw` parts. */
  read?(stream: StreamParts): StreamParts;
}

export interface Connection {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

import type { ReplyPart, Tokens, ToolResult } from '@pawl/proto';

export interface Image {
  mediaType: string;
  base64: string;
}

export type Message =
  | { role: 'user'; text: string; images?: Image[] }
  | { role: 'assistant'; parts: ReplyPart[] }
  | { role: 'tool'; result: ToolResult };

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: Record<string, unknown>;
}

export interface ModelRequest {
  system: string;
  messages: Message[];
  tools: ToolSpec[];
  maxOutputTokens: number;
  /** The same for requests that share a prefix, so that the provider routes them to one cache. */
  cacheKey: string;
}

export interface Reply {
  kind: 'reply';
  parts: ReplyPart[];
  /** Null when the provider reported none. */
  tokens: Tokens | null;
  /** Null when the tokens or the model's price are unknown. */
  costUsd: number | null;
  /** The reply reached `maxOutputTokens`. */
  truncated: boolean;
}

export interface Failure {
  kind: 'failure';
  /**
   * - `down`: no connection could be made.
   * - `busy`: the server answered, and asks for another try (408, 429, 5xx).
   * - `cut`: the request went out, and its reply broke off or went silent. Only this one may have been billed.
   * - `overflow`: the request does not fit the model's context window.
   * - `refused`: trying again will not help (a wrong key, an unknown model, no credit, a bad request).
   */
  cause: 'down' | 'busy' | 'cut' | 'overflow' | 'refused';
  /** For the user: names the model, the endpoint and the cause. Never holds the key. */
  message: string;
  retryAfterMs: number | null;
}

export interface ModelLimits {
  contextTokens: number;
  maxOutputTokens: number;
}

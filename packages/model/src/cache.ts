/** What keeps a request cacheable: its bytes extend those of the request before it. */
import type { LanguageModelV4Message } from '@ai-sdk/provider';

export const EPHEMERAL = { type: 'ephemeral' };

/** Anthropic looks this many blocks back from a breakpoint, its own included, for a prefix that it holds. */
const LOOK_BACK = 20;

/** In each wire format, the conversation, and then the room to answer, which shrinks as a budget runs out. */
const CHANGING = [
  ...['messages', 'input', 'contents'],
  ...['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'generationConfig'],
];

/** The same JSON, with the fields that change from call to call at its end. */
export function changingLast(json: string): string {
  const fields = Object.entries(JSON.parse(json));
  return JSON.stringify(Object.fromEntries(fields.sort(([a], [b]) => CHANGING.indexOf(a) - CHANGING.indexOf(b))));
}

/**
 * The messages that need a breakpoint of their own for Anthropic's cache, besides the automatic one at the request's
 * end: the system prompt, which outlasts the conversation, and the previous request's end if that is out of reach.
 */
export function cacheBreakpoints(prompt: LanguageModelV4Message[]): LanguageModelV4Message[] {
  const lastReply = prompt.findLastIndex(({ role }) => role === 'assistant');
  const added = lastReply === -1 ? 0 : prompt.slice(lastReply).reduce((sum, { content }) => sum + content.length, 0);
  return prompt.filter(({ role }, place) => role === 'system' || (added >= LOOK_BACK && place === lastReply - 1));
}

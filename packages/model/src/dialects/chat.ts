import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { JSONObject, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import { cacheBreakpoints, EPHEMERAL } from '../cache.ts';
import type { Endpoint } from '../settings.ts';
import type { Connection, Dialect, StreamParts } from './dialect.ts';

/** A piece of OpenRouter's record of a model's reasoning, with the upstream provider's signature. */
type Detail = JSONObject & { type: string; index?: number; text?: string; summary?: string };

interface RawChunk {
  choices?: { delta?: { reasoning?: string; reasoning_content?: string; reasoning_details?: Detail[] } }[];
}

/** Details are streamed in fragments, and must go back whole. */
function addDetail(details: Detail[], fragment: Detail): void {
  const last = details.at(-1);
  const field = fragment.type === 'reasoning.summary' ? 'summary' : 'text';
  if (last?.type !== fragment.type || last.index !== fragment.index || fragment.type === 'reasoning.encrypted') {
    details.push(fragment);
    return;
  }
  const given = Object.fromEntries(Object.entries(fragment).filter(([, value]) => value));
  Object.assign(last, given, { [field]: (last[field] ?? '') + (fragment[field] ?? '') });
}

/** Servers differ on the field that holds reasoning, and each takes back only its own. This notes which it was. */
const noteReasoningField = (provider: string) =>
  async function* (stream: StreamParts): StreamParts {
    const details: Detail[] = [];
    let field: string | undefined;
    let id = 'reasoning';
    for await (const part of stream) {
      if (part.type === 'reasoning-start') id = part.id;
      if (part.type !== 'raw') {
        yield part;
        continue;
      }
      const delta = (part.rawValue as RawChunk | undefined)?.choices?.[0]?.delta;
      if (delta?.reasoning) field ??= 'reasoning';
      if (delta?.reasoning_content) field = 'reasoning_content';
      for (const fragment of delta?.reasoning_details ?? []) addDetail(details, fragment);
    }
    const note = details.length > 0 ? { details } : field && { field };
    if (note) yield { type: 'reasoning-delta', id, delta: '', providerMetadata: { [provider]: note } };
  };

function returnReasoning({ prompt }: LanguageModelV4CallOptions, provider: string): void {
  for (const message of prompt) {
    if (message.role !== 'assistant') continue;
    const reasoning = message.content.find((part) => part.type === 'reasoning');
    if (!reasoning) continue;
    message.content = message.content.filter((part) => part.type !== 'reasoning');
    const { details, field } = reasoning.providerOptions?.[provider] ?? {};
    if (details) message.providerOptions = { openaiCompatible: { reasoning_details: details } };
    else if (field) message.providerOptions = { openaiCompatible: { [String(field)]: reasoning.text } };
  }
}

function markCacheBreakpoints({ prompt }: LanguageModelV4CallOptions): void {
  const providerOptions = { openaiCompatible: { cache_control: EPHEMERAL } };
  for (const message of cacheBreakpoints(prompt)) {
    const marked = message.role === 'system' ? message : message.content.at(-1);
    if (marked) marked.providerOptions = providerOptions;
  }
}

/** OpenRouter reads a breakpoint from a part of a message, and the SDK writes it on the message. */
function withBreakpointInside({ cache_control, ...message }: { cache_control?: unknown; content: unknown }) {
  return cache_control ? { ...message, content: [{ type: 'text', text: message.content, cache_control }] } : message;
}

/** Chat completions, as OpenRouter, Ollama and any compatible server speak it. */
export function connect(connection: Connection, { provider, modelId }: Endpoint): Dialect {
  const cachesOnRequest = provider === 'openrouter' && /^~?anthropic\//.test(modelId);
  // OpenAI's reasoning models refuse the older name, and many other servers know no other.
  const roomField = /^(o\d|gpt-[5-9])/.test(modelId) ? 'max_completion_tokens' : 'max_tokens';
  const server = createOpenAICompatible({
    ...connection,
    name: 'chat',
    includeUsage: true,
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [roomField]: max_tokens,
      ...(cachesOnRequest && { cache_control: EPHEMERAL, messages: body.messages.map(withBreakpointInside) }),
    }),
  });
  return {
    model: server(modelId),
    prepare(call) {
      returnReasoning(call, provider);
      if (cachesOnRequest) markCacheBreakpoints(call);
    },
    read: noteReasoningField(provider),
  };
}

import { hash } from 'node:crypto';
import { createOpenAI } from '@ai-sdk/openai';
import {
  type LanguageModelV4FinishReason,
  type LanguageModelV4StreamPart,
  TypeValidationError,
} from '@ai-sdk/provider';
import { z } from 'zod';
import type { Endpoint } from '../settings.ts';
import type { Connection, Dialect, StreamParts } from './dialect.ts';

const Texts = z.array(z.object({ text: z.string().optional(), refusal: z.string().optional() })).default([]);
const id = z.string().optional();
const Item = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), content: Texts, phase: z.string().nullish() }),
  z.object({ type: z.literal('reasoning'), id, summary: Texts, encrypted_content: z.string().nullish() }),
  z.object({ type: z.literal('function_call'), call_id: id, name: z.string(), arguments: z.string() }),
]);

interface RawEvent {
  type?: string;
  output_index?: number;
  item?: unknown;
  response?: { incomplete_details?: { reason?: string } };
}

const join = (texts: z.infer<typeof Texts>): string => texts.map(({ text, refusal }) => text ?? refusal).join('\n\n');

function partOf(item: z.infer<typeof Item>, id: string): LanguageModelV4StreamPart {
  switch (item.type) {
    case 'message': {
      const providerMetadata = item.phase ? { openai: { phase: item.phase } } : undefined;
      return { type: 'text-delta', id, delta: join(item.content), providerMetadata };
    }
    case 'reasoning': {
      const providerMetadata = item.encrypted_content
        ? { openai: { itemId: item.id, reasoningEncryptedContent: item.encrypted_content } }
        : undefined;
      return { type: 'reasoning-delta', id, delta: join(item.summary), providerMetadata };
    }
    case 'function_call':
      return { type: 'tool-call', toolCallId: item.call_id ?? '', toolName: item.name, input: item.arguments };
  }
}

/**
 * Reads the reply from its finished items. The SDK reads deltas instead, and rejects an event that lacks a field
 * which Pawl has no use for, so it fails on gateways that send only finished items.
 */
async function* finishedItems(stream: StreamParts): StreamParts {
  let finishReason: LanguageModelV4FinishReason | undefined;
  for await (const part of stream) {
    if (part.type === 'finish') yield { ...part, finishReason: finishReason ?? part.finishReason };
    if (part.type === 'error' && !TypeValidationError.isInstance(part.error)) yield part;
    if (part.type !== 'raw') continue;

    const event = (part.rawValue ?? {}) as RawEvent;
    if (event.type === 'response.output_item.done') {
      const item = Item.safeParse(event.item).data;
      if (item) yield partOf(item, String(event.output_index));
    } else if (event.type === 'response.completed') {
      finishReason = { unified: 'stop', raw: 'completed' };
    } else if (event.type === 'response.incomplete') {
      const raw = event.response?.incomplete_details?.reason;
      finishReason = { unified: raw === 'content_filter' ? 'content-filter' : 'length', raw };
    }
  }
}

export const connect = (connection: Connection, { modelId }: Endpoint): Dialect => ({
  model: createOpenAI(connection).responses(modelId),
  prepare(call, cacheKey) {
    // With nothing stored, the SDK asks a reasoning model for its encrypted reasoning. A key has 64 characters at most.
    const promptCacheKey = cacheKey.length > 64 ? hash('sha256', cacheKey) : cacheKey;
    call.providerOptions = { openai: { store: false, promptCacheKey } };
    for (const { role, content } of call.prompt) {
      for (const part of role === 'system' ? [] : content) {
        if (part.type === 'file') part.providerOptions = { openai: { imageDetail: 'auto' } };
        // The SDK would wrap an error in JSON, and a failing test's output would arrive as one escaped line.
        if (part.type === 'tool-result' && part.output.type === 'error-text') {
          part.output = { type: 'text', value: part.output.value };
        }
      }
    }
  },
  read: finishedItems,
});

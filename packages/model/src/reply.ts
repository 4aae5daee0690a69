import { randomBytes } from 'node:crypto';
import type { LanguageModelV4StreamPart, LanguageModelV4Usage } from '@ai-sdk/provider';
import type { ReplyPart, Tokens, ToolCall } from '@pawl/proto';
import { isObject } from '@pawl/proto/json';
import type { StreamParts } from './dialects/dialect.ts';
import { priceOf } from './price.ts';
import type { Message, ModelRequest, Reply } from './request.ts';
import type { Endpoint } from './settings.ts';
import { readWrittenCalls } from './written-calls.ts';

type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;
type Prose = Exclude<ReplyPart, ToolCall>;

/** What a stream held, however it ended. */
export interface Streamed {
  parts: ReplyPart[];
  finish?: Finish;
  error?: unknown;
}

export async function collect(stream: StreamParts): Promise<Streamed> {
  const streamed: Streamed = { parts: [] };
  const blocks = new Map<string, Prose>();
  try {
    for await (const event of stream) {
      switch (event.type) {
        case 'text-start':
        case 'text-delta':
        case 'text-end':
        case 'reasoning-start':
        case 'reasoning-delta':
        case 'reasoning-end': {
          const type = event.type.startsWith('text') ? 'text' : 'reasoning';
          const key = `${type} ${event.id}`;
          const block: Prose = blocks.get(key) ?? { type, text: '' };
          if (!blocks.has(key)) streamed.parts.push(block);
          blocks.set(key, block);
          if ('delta' in event) block.text += event.delta;
          if (event.providerMetadata) block.providerData = event.providerMetadata;
          break;
        }
        case 'tool-call': {
          const { toolCallId: id, toolName: name, input, providerMetadata: providerData } = event;
          streamed.parts.push({
            type: 'tool-call',
            id,
            name,
            input: input || '{}',
            ...(providerData && { providerData }),
          });
          break;
        }
        case 'finish':
          streamed.finish = event;
          break;
        case 'error':
          streamed.error ??= event.error;
      }
    }
  } catch (error) {
    streamed.error ??= error;
  }
  return streamed;
}

/** The SDK finishes every stream. The reason is `other`, with no word from the provider, if it just stopped. */
export const isComplete = ({ finishReason: { unified, raw } }: Finish): boolean =>
  unified !== 'error' && unified !== 'interrupted' && (unified !== 'other' || raw !== undefined);

/** Gives each call an id that every provider accepts, and that no other call in the conversation has. */
function withUsableIds(parts: ReplyPart[], earlier: Message[]): ReplyPart[] {
  const taken = new Set<string>();
  const usable = (id: string): boolean =>
    /^[\w-]{1,40}$/.test(id) &&
    !taken.has(id) &&
    !earlier.some((message) => message.role === 'tool' && message.result.callId === id);
  return parts.map((part) => {
    if (part.type !== 'tool-call') return part;
    const id = usable(part.id) ? part.id : `call_${randomBytes(12).toString('hex')}`;
    taken.add(id);
    return { ...part, id };
  });
}

function tokensFrom({ inputTokens, outputTokens }: LanguageModelV4Usage): Tokens | null {
  // No request is empty, so zero is what a server sends when it does not count.
  if (!inputTokens.total || outputTokens.total === undefined) return null;
  return { inputTokens: inputTokens.total, cachedTokens: inputTokens.cacheRead ?? 0, outputTokens: outputTokens.total };
}

/** What OpenRouter charged, plus what the upstream provider did if the user's own key paid for the call. */
function openRouterCost({ raw }: LanguageModelV4Usage): number | undefined {
  if (typeof raw?.cost !== 'number') return undefined;
  const upstream = raw.is_byok && isObject(raw.cost_details) ? Number(raw.cost_details.upstream_inference_cost) : 0;
  return raw.cost + (upstream || 0);
}

export async function replyFrom(
  { provider, modelId }: Endpoint,
  request: ModelRequest,
  said: ReplyPart[],
  finish: Finish,
): Promise<Reply> {
  const { usage, finishReason } = finish;
  const truncated = finishReason.unified === 'length';
  const parts = withUsableIds(truncated ? said : readWrittenCalls(said, request.tools), request.messages);
  if (finishReason.unified === 'content-filter') {
    parts.push({ type: 'text', text: "\n[The provider's content filter stopped this reply.]" });
  }
  const tokens = tokensFrom(usage);
  const reported = provider === 'openrouter' ? openRouterCost(usage) : undefined;
  const costUsd =
    tokens && (reported ?? (await priceOf(`${provider}/${modelId}`, tokens, usage.inputTokens.cacheWrite)));
  return { kind: 'reply', parts, tokens, costUsd, truncated };
}

import { z } from 'zod';
import { demand, namedEvent, pieces, seal, type Turn, textOf, trackCalls, type WireFormat } from './format.ts';
import type { ScriptedMessage } from './script.ts';

const Name = z.string().regex(/^[\w-]{1,128}$/);
const cache_control = z.object({ type: z.literal('ephemeral') }).optional();
const Text = z.object({
  type: z.literal('text'),
  text: z.string().regex(/\S/, 'text content blocks must contain non-whitespace text'),
  cache_control,
});
const Block = z.discriminatedUnion('type', [
  Text,
  z.object({
    type: z.literal('image'),
    source: z.object({
      type: z.literal('base64'),
      media_type: z.string().regex(/^image\/(png|jpeg|gif|webp)$/),
      data: z.base64(),
    }),
  }),
  z.strictObject({ type: z.literal('thinking'), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal('redacted_thinking'), data: z.string() }),
  z.object({ type: z.literal('tool_use'), id: Name, name: z.string().min(1), input: z.object({}), cache_control }),
  z.object({
    type: z.literal('tool_result'),
    tool_use_id: Name,
    content: z.union([z.string(), z.array(Text)]).optional(),
    is_error: z.boolean().optional(),
    cache_control,
  }),
]);
const Content = z.preprocess(
  (content) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content),
  z.array(Block).min(1, 'all messages must have non-empty content'),
);
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  max_tokens: z.int().positive(),
  cache_control,
  system: z.union([z.string(), z.array(Text)]).optional(),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: Content })).min(1),
  tools: z
    .array(z.object({ name: Name, input_schema: z.object({ type: z.literal('object') }), cache_control }))
    .default([]),
});

function readMessages(turns: z.infer<typeof Body>['messages']): ScriptedMessage[] {
  const messages: ScriptedMessage[] = [];
  const calls = trackCalls();
  for (const { role, content } of turns) {
    if (role === 'assistant') {
      calls.demandResults();
      messages.push({ role, text: textOf(content.filter((block) => block.type === 'text')) });
    }
    for (const block of content) {
      if (block.type === 'tool_use') {
        calls.call(block.id);
      } else if (block.type === 'thinking') {
        demand(block.signature === seal(block.thinking), 'Invalid `signature` in `thinking` block');
      } else if (block.type === 'tool_result') {
        const text = textOf(block.content);
        demand(text || !block.is_error, 'tool_result: content cannot be empty if `is_error` is true');
        calls.result(block.tool_use_id);
        messages.push({ role: 'tool', text });
      } else if (role === 'user' && block.type !== 'redacted_thinking') {
        calls.demandResults();
        messages.push({ role, text: block.type === 'image' ? '[image]' : block.text });
      }
    }
  }
  calls.demandResults();
  demand(turns.at(-1)?.role === 'user', 'The conversation must end with a user message.');
  return messages;
}

function stream({ id, model, text, reasoning, calls, truncated, usage }: Turn): string[] {
  const blocks: { start: object; deltas: object[] }[] = [];
  if (reasoning) {
    const deltas = pieces(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking }));
    blocks.push({
      start: { type: 'thinking', thinking: '', signature: '' },
      deltas: [...deltas, { type: 'signature_delta', signature: seal(reasoning) }],
    });
  }
  if (text) {
    const deltas = pieces(text).map((piece) => ({ type: 'text_delta', text: piece }));
    blocks.push({ start: { type: 'text', text: '', citations: null }, deltas });
  }
  for (const call of calls) {
    const deltas = pieces(call.input).map((partial_json) => ({ type: 'input_json_delta', partial_json }));
    blocks.push({
      start: { type: 'tool_use', id: call.id, name: call.name, input: {}, caller: { type: 'direct' } },
      deltas,
    });
  }
  // The format always has counts, so a server that keeps none sends zeros.
  const { input, cached, output } = usage ?? { input: 0, cached: 0, output: 0 };
  const counts = {
    input_tokens: input - cached,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: 0,
    output_tokens: 0,
  };
  return [
    {
      type: 'message_start',
      message: {
        id,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        stop_reason: null,
        stop_sequence: null,
        usage: counts,
      },
    },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: truncated ? 'max_tokens' : calls.length ? 'tool_use' : 'end_turn', stop_sequence: null },
      usage: { ...counts, output_tokens: output },
    },
    { type: 'message_stop' },
  ].map(namedEvent);
}

const errorTypes: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};

export const anthropicMessages: WireFormat = {
  read(body) {
    const request = Body.parse(body);
    const { model, system, messages, tools } = request;
    const blocks = [
      request,
      ...tools,
      ...(Array.isArray(system) ? system : []),
      ...messages.flatMap(({ content }) => content),
    ];
    const breakpoints = blocks.filter((block) => 'cache_control' in block);
    demand(breakpoints.length <= 4, 'A maximum of 4 blocks with cache_control may be provided.');
    const names = tools.map((tool) => tool.name);
    return { conversation: { model, system: textOf(system), messages: readMessages(messages), tools: names }, stream };
  },
  error: (status, message) => ({ type: 'error', error: { type: errorTypes[status] ?? 'api_error', message } }),
};

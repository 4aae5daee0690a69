import { z } from 'zod';
import { type Conversation, demand, pieces, type Turn, textOf, trackCalls, type WireFormat } from './format.ts';
import { Content, FunctionName, FunctionSpec, openaiError } from './openai.ts';

const ToolCall = z.object({
  id: z.string().min(1).max(40),
  type: z.literal('function'),
  function: z.object({ name: FunctionName, arguments: z.string() }),
});
const Message = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer', 'user']), content: Content }),
  z.object({
    role: z.literal('assistant'),
    content: Content.nullish(),
    tool_calls: z.array(ToolCall).min(1).optional(),
  }),
  z.object({ role: z.literal('tool'), content: Content, tool_call_id: z.string() }),
]);
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  stream_options: z.object({ include_usage: z.boolean() }).optional(),
  max_tokens: z.int().positive().optional(),
  messages: z.array(Message).min(1),
  tools: z
    .array(z.object({ type: z.literal('function'), function: FunctionSpec }))
    .min(1)
    .optional(),
});

function readConversation({ model, messages, tools = [] }: z.infer<typeof Body>): Conversation {
  const conversation: Conversation = {
    model,
    system: '',
    messages: [],
    tools: tools.map((tool) => tool.function.name),
  };
  const calls = trackCalls();
  for (const message of messages) {
    const text = textOf(message.content);
    if (message.role === 'tool') calls.result(message.tool_call_id);
    else calls.demandResults();
    if (message.role === 'assistant') {
      demand(text || message.tool_calls, 'An assistant message must have content or tool_calls.');
      for (const call of message.tool_calls ?? []) calls.call(call.id);
    }
    if (message.role === 'system' || message.role === 'developer') conversation.system += text;
    else conversation.messages.push({ role: message.role, text });
  }
  calls.demandResults();
  return conversation;
}

function stream({ id, model, text, reasoning, calls, truncated, usage }: Turn): string[] {
  const deltas = [
    { role: 'assistant', content: '' },
    ...pieces(reasoning).map((reasoning_content) => ({ reasoning_content })),
    ...pieces(text).map((content) => ({ content })),
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ index, id: call.id, type: 'function', function: { name: call.name, arguments: '' } }] },
      ...pieces(call.input).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const chunks: object[] = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason: truncated ? 'length' : calls.length ? 'tool_calls' : 'stop' }] },
  ];
  if (usage) {
    const counts = {
      prompt_tokens: usage.input,
      prompt_tokens_details: { cached_tokens: usage.cached },
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
    };
    chunks.push({ choices: [], usage: counts });
  }
  const head = { id, object: 'chat.completion.chunk', created: Math.floor(Date.now() / 1000), model };
  return [...chunks.map((chunk) => JSON.stringify({ ...head, ...chunk })), '[DONE]'].map((data) => `data: ${data}\n\n`);
}

export const openaiChat: WireFormat = {
  read(json) {
    const body = Body.parse(json);
    const reasons = /^(o\d|gpt-5)/.test(body.model);
    demand(!reasons || !body.max_tokens, "'max_tokens' is not supported with this model. Use 'max_completion_tokens'.");
    return {
      conversation: readConversation(body),
      stream: (turn) => stream(body.stream_options?.include_usage ? turn : { ...turn, usage: null }),
    };
  },
  error: openaiError,
};

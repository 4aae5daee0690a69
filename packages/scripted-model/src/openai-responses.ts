import { z } from 'zod';
import {
  type Conversation,
  namedEvent,
  pieces,
  seal,
  type Turn,
  textOf,
  trackCalls,
  type WireFormat,
} from './format.ts';
import { Content, FunctionName, FunctionSpec, openaiError } from './openai.ts';

const CallId = z.string().min(1).max(64);
// This server stores nothing, as if `store` were false: it has no item_reference, and reasoning must come back whole.
const Item = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('message').optional(),
    role: z.enum(['system', 'developer', 'user', 'assistant']),
    content: Content,
  }),
  z.object({ type: z.literal('reasoning'), encrypted_content: z.string(), summary: z.array(z.unknown()) }),
  z.object({ type: z.literal('function_call'), call_id: CallId, name: FunctionName, arguments: z.string() }),
  z.object({ type: z.literal('function_call_output'), call_id: CallId, output: Content }),
]);
const Body = z.object({
  model: z.string(),
  stream: z.literal(true),
  instructions: z.string().nullish(),
  input: z.array(Item).min(1),
  include: z.array(z.string()).default([]),
  max_output_tokens: z.int().min(16).optional(),
  prompt_cache_key: z.string().max(64).optional(),
  tools: z.array(FunctionSpec.extend({ type: z.literal('function'), strict: z.boolean().nullable() })).default([]),
});

function readConversation({ model, instructions, input, tools }: z.infer<typeof Body>): Conversation {
  const conversation: Conversation = {
    model,
    system: instructions ?? '',
    messages: [],
    tools: tools.map((t) => t.name),
  };
  const { messages } = conversation;
  const calls = trackCalls();
  // One reply of the model is several items here, and one message in the other formats.
  const addToReply = (text: string): void => {
    const last = messages.at(-1);
    if (last?.role === 'assistant') last.text += text;
    else messages.push({ role: 'assistant', text });
  };
  for (const item of input) {
    if (item.type === 'reasoning') continue;
    if (item.type === 'function_call') {
      calls.call(item.call_id);
      addToReply('');
    } else if (item.type === 'function_call_output') {
      calls.result(item.call_id);
      messages.push({ role: 'tool', text: textOf(item.output) });
    } else if (item.role === 'assistant') {
      addToReply(textOf(item.content));
    } else if (item.role === 'user') {
      messages.push({ role: 'user', text: textOf(item.content) });
    } else {
      conversation.system += textOf(item.content);
    }
  }
  calls.demandResults();
  return conversation;
}

interface Output {
  /** The item as it is first announced. */
  item: { id: string; type: string } & Record<string, unknown>;
  deltas: ({ type: string } & Record<string, unknown>)[];
  /** What the finished item has besides. */
  done: object;
}

function outputsOf({ id, text, reasoning, calls }: Turn, encrypt: boolean): Output[] {
  const deltasOf = (type: string, content: string, place?: object) =>
    pieces(content).map((delta) => ({ type: `response.${type}.delta`, delta, ...place }));
  const outputs: Output[] = [];
  if (reasoning) {
    outputs.push({
      item: { id: `rs_${id}`, type: 'reasoning', summary: [] },
      deltas: deltasOf('reasoning_summary_text', reasoning, { summary_index: 0 }),
      done: {
        summary: [{ type: 'summary_text', text: reasoning }],
        encrypted_content: encrypt ? seal(reasoning) : null,
      },
    });
  }
  if (text) {
    outputs.push({
      item: { id: `msg_${id}`, type: 'message', role: 'assistant', status: 'in_progress', content: [] },
      deltas: deltasOf('output_text', text, { content_index: 0, logprobs: [] }),
      done: { status: 'completed', content: [{ type: 'output_text', text, annotations: [], logprobs: [] }] },
    });
  }
  for (const call of calls) {
    outputs.push({
      item: { id: `fc_${call.id}`, type: 'function_call', call_id: call.id, name: call.name, arguments: '' },
      deltas: deltasOf('function_call_arguments', call.input),
      done: { status: 'completed', arguments: call.input },
    });
  }
  return outputs;
}

/** The rest of what every response must have. */
const SETTINGS = {
  error: null,
  incomplete_details: null,
  instructions: null,
  metadata: {},
  parallel_tool_calls: true,
  temperature: 1,
  tool_choice: 'auto',
  tools: [],
  top_p: 1,
};

function stream(turn: Turn, encrypt: boolean): string[] {
  const outputs = outputsOf(turn, encrypt);
  const head = {
    ...SETTINGS,
    id: turn.id,
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    model: turn.model,
  };
  const usage = turn.usage && {
    input_tokens: turn.usage.input,
    input_tokens_details: { cached_tokens: turn.usage.cached, cache_write_tokens: 0 },
    output_tokens_details: { reasoning_tokens: 0 },
    output_tokens: turn.usage.output,
    total_tokens: turn.usage.input + turn.usage.output,
  };
  const status = turn.truncated ? 'incomplete' : 'completed';
  const incomplete_details = turn.truncated ? { reason: 'max_output_tokens' } : null;
  const output = outputs.map(({ item, done }) => ({ ...item, ...done }));
  return [
    { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
    ...outputs.flatMap(({ item, deltas }, output_index) => [
      { type: 'response.output_item.added', output_index, item },
      ...deltas.map((delta) => ({ ...delta, item_id: item.id, output_index })),
      { type: 'response.output_item.done', output_index, item: output[output_index] },
    ]),
    { type: `response.${status}`, response: { ...head, status, incomplete_details, output, usage } },
  ].map((event, sequence_number) => namedEvent(Object.assign(event, { sequence_number })));
}

export const openaiResponses: WireFormat = {
  read(json) {
    const body = Body.parse(json);
    const encrypt = body.include.includes('reasoning.encrypted_content');
    return { conversation: readConversation(body), stream: (turn) => stream(turn, encrypt) };
  },
  error: openaiError,
};

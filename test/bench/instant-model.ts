/** A model that checks nothing and answers at once, so that every millisecond between its replies is the harness's. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const frames = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

/** A reply is `{ text }`, a function call `{ name, input }`, or a call of a free-form tool `{ name, code }`. */
const FORMATS = {
  '/v1/chat/completions'({ text, name, input }, id, tokens) {
    const call = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
    const delta = { role: 'assistant', ...(name ? { tool_calls: [call] } : { content: text }) };
    const choices = [{ index: 0, delta, finish_reason: name ? 'tool_calls' : 'stop' }];
    const usage = { prompt_tokens: tokens, completion_tokens: 10, total_tokens: tokens + 10 };
    return `${frames({ id, object: 'chat.completion.chunk', choices, usage })}data: [DONE]\n\n`;
  },
  '/v1/responses'({ text, name, code }, id, tokens) {
    const item = name
      ? { id, type: 'custom_tool_call', call_id: id, name, input: code }
      : { id, type: 'message', role: 'assistant', phase: 'final_answer', content: [{ type: 'output_text', text }] };
    const usage = { input_tokens: tokens, output_tokens: 10, total_tokens: tokens + 10 };
    return frames(
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response: { id, usage } },
    );
  },
};

/** `answer` takes a request's body. `exchanges` has each request's size and times, and the reply that it got. */
export async function startInstantModel(answer, { host = '127.0.0.1', port = 0 } = {}) {
  const exchanges = [];
  const server = createServer({ noDelay: true }, async (request, response) => {
    const raw = await buffer(request).catch(() => undefined);
    const arrived = performance.now();
    const format = FORMATS[request.url];
    if (!raw || !format) return response.writeHead(404).end('{}');
    const reply = await answer(JSON.parse(raw.toString()));
    const body = format(reply, `call_${exchanges.length}`, raw.length >> 2);
    exchanges.push({ reply, bytes: raw.length, arrived, answered: performance.now() });
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(body);
  });
  await once(server.listen(port, host), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const origin = `http://${host}:${server.address().port}`;
  return { origin, url: `${origin}/v1`, exchanges, close };
}

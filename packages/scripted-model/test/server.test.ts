import { expect, onTestFinished, test } from 'vitest';
import { startScriptedModel } from '../src/index.ts';

async function post(path, body, script = () => ({ text: 'Hi.' })) {
  const { url, requests, close } = await startScriptedModel(script);
  onTestFinished(close);
  const json = JSON.stringify({ model: 'm', stream: true, max_tokens: 100, ...body });
  const response = await fetch(`${url}/${path}`, { method: 'POST', body: json });
  return { status: response.status, text: await response.text(), requests };
}

const go = { role: 'user', content: 'Go.' };
const says = (...content) => ({ role: 'assistant', content });
const use = { type: 'tool_use', id: 'a', name: 'bash', input: {} };
const result = { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'ok' }] };
const chatCall = { id: 'a', type: 'function', function: { name: 'bash', arguments: '{}' } };

test.each([
  ['messages', [go, says(use), go], 'No tool result'],
  ['messages', [result], 'No tool call'],
  ['messages', [go, says(use), result, says(use), result], 'unique'],
  ['messages', [go, says(), go], 'non-empty'],
  ['messages', [{ role: 'user', content: ' ' }], 'non-whitespace'],
  ['messages', [go, says({ ...use, input: '{"broken' }), result], 'expected object'],
  ['messages', [go, says({ type: 'thinking', thinking: 'Hmm.', signature: 'forged' }), go], 'signature'],
  ['chat/completions', [go, { role: 'assistant', tool_calls: [chatCall] }], 'No tool result'],
  ['chat/completions', [go, { role: 'assistant', content: null }, go], 'must have content'],
  ['responses', [go, { type: 'function_call', call_id: 'a', name: 'bash', arguments: '{}' }], 'No tool result'],
  ['responses', [go, { type: 'reasoning', id: 'rs_1', summary: [] }], 'encrypted_content'],
])('%s refuses %j, as the real service does', async (path, messages, reason) => {
  const answer = await post(path, { messages, input: messages });
  expect(answer).toEqual({ status: 400, text: expect.stringContaining(reason), requests: [] });
});

test('whoever is offered verdict is the judge', async () => {
  const tools = [{ name: 'verdict', input_schema: { type: 'object' } }];
  const { requests } = await post('messages', { messages: [go], tools });
  expect(requests).toMatchObject([{ role: 'judge', model: 'm', messages: [{ role: 'user', text: 'Go.' }] }]);
});

test('chat completions report usage only on request', async () => {
  const unasked = await post('chat/completions', { messages: [go] });
  const asked = await post('chat/completions', { messages: [go], stream_options: { include_usage: true } });
  expect(unasked.text).not.toContain('prompt_tokens');
  expect(asked.text).toContain(`"prompt_tokens":${Math.ceil(asked.requests[0].bytes / 4)}`);
});

test("a script's own error comes back as a refusal that names it", async () => {
  const answer = await post('messages', { messages: [go] }, () => Promise.reject(new Error('Out of lines.')));
  expect(answer).toMatchObject({ status: 400, text: expect.stringContaining('Out of lines.') });
});

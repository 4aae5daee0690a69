import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { startScriptedModel } from '@pawl/scripted-model';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { callModel, toolSpec } from '../src/index.ts';

export const KEY = 'sk-test-0123456789';
export const bash = toolSpec('bash', 'Runs a command.', z.object({ command: z.string(), seconds: z.int().optional() }));

export const user = (text) => ({ role: 'user', text });

export const ask = (access, request = {}, signal = new AbortController().signal) =>
  callModel(
    access,
    {
      system: 'Be brief.',
      messages: [user('Go.')],
      tools: [bash],
      maxOutputTokens: 1000,
      cacheKey: 'goal-1',
      ...request,
    },
    signal,
  );

export function callsIn(reply) {
  expect(reply).toMatchObject({ kind: 'reply' });
  return reply.parts.filter((part) => part.type === 'tool-call');
}

/** A reply and its calls' results, after a round trip through JSON, as the journal gives them back. */
export const answered = (reply, output = 'ok', isError = false) => [
  { role: 'assistant', parts: JSON.parse(JSON.stringify(reply.parts)) },
  ...callsIn(reply).map(({ id, name }) => ({ role: 'tool', result: { callId: id, name, output, isError } })),
];

/** A scripted model that gives these answers in turn, and then repeats the last. */
export async function scripted(model, ...answers) {
  const server = await startScriptedModel(() => (answers.length > 1 ? answers.shift() : answers[0]));
  onTestFinished(server.close);
  return { ...server, access: { model, baseUrl: server.url, apiKey: KEY } };
}

/** A server for what the scripted model does not speak. `answer` returns events to stream, JSON, or writes its own. */
export async function serving(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { url, headers, socket } = incoming;
    const raw = await text(incoming);
    const request = { url, headers, port: socket.remotePort, raw, body: JSON.parse(raw || 'null') };
    requests.push(request);
    const result = await answer(request, response);
    if (response.headersSent) return;
    if (!Array.isArray(result)) return response.writeHead(result ? 200 : 404).end(JSON.stringify(result ?? {}));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events(result));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server };
}

export const events = (list) => list.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

/** Chat completion chunks. */
export const chunks = (deltas, finish_reason = 'stop', usage = { prompt_tokens: 100, completion_tokens: 10 }) => [
  ...deltas.map((delta) => ({ choices: [{ index: 0, delta }] })),
  { choices: [{ index: 0, delta: {}, finish_reason }], usage },
];

export const chatCall = (id, index = 0) => ({
  tool_calls: [{ index, id, type: 'function', function: { name: 'bash', arguments: '{"command":"ls"}' } }],
});

export const MODELS = [
  'anthropic/claude-sonnet-4-5',
  'openai/gpt-5',
  'openai-compatible/local',
  'deepseek/deepseek-v4-pro',
  'openrouter/anthropic/claude-sonnet-4.5',
  'ollama/qwen3',
];

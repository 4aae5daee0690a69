import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { anthropicMessages } from './anthropic.ts';
import type { Turn, WireFormat } from './format.ts';
import { openaiChat } from './openai-chat.ts';
import { openaiResponses } from './openai-responses.ts';
import type { Script, ScriptedReply, ScriptedRequest } from './script.ts';

export interface ScriptedModel {
  /** Ends in /v1. */
  url: string;
  /** Every request that reached the script, in order. */
  requests: ScriptedRequest[];
  close(): Promise<void>;
}

const formats = new Map<string | undefined, WireFormat>([
  ['/v1/messages', anthropicMessages],
  ['/v1/chat/completions', openaiChat],
  ['/v1/responses', openaiResponses],
]);

// Random, so that ids stay unique when a conversation outlives one server.
const newId = (): string => randomUUID().slice(-12);
const tokensIn = (bytes: number): number => Math.ceil(bytes / 4);

function turnOf(request: ScriptedRequest, reply: ScriptedReply): Turn {
  const { text = '', reasoning = '', calls = [], truncated = false } = reply;
  const estimate = { input: tokensIn(request.bytes), cached: 0, output: tokensIn(JSON.stringify(reply).length) };
  return {
    id: newId(),
    model: request.model,
    text,
    reasoning,
    truncated,
    calls: calls.map(({ name, input }) => ({
      id: `call_${newId()}`,
      name,
      input: typeof input === 'string' ? input : JSON.stringify(input),
    })),
    usage: reply.usage === undefined ? estimate : reply.usage,
  };
}

function roleOf(tools: string[]): ScriptedRequest['role'] {
  if (tools.includes('bash')) return 'actor';
  return tools.includes('verdict') ? 'judge' : 'other';
}

async function receive(format: WireFormat, incoming: IncomingMessage) {
  const raw = await buffer(incoming);
  const body: unknown = JSON.parse(raw.toString());
  const { conversation, stream } = format.read(body);
  const apiKey = incoming.headers['x-api-key']?.toString() ?? incoming.headers.authorization?.replace(/^Bearer /, '');
  return {
    request: { ...conversation, role: roleOf(conversation.tools), apiKey, body, raw, bytes: raw.length },
    stream,
  };
}

async function serve(script: Script, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const format = formats.get(incoming.url);
  const refuse = (status: number, message: string, headers?: Record<string, string>): void => {
    const body = JSON.stringify((format ?? openaiChat).error(status, message));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body);
  };
  if (!format) return refuse(404, `Invalid URL (${incoming.method} ${incoming.url})`);
  try {
    const { request, stream } = await receive(format, incoming);
    const answer = await script(request);
    if ('error' in answer) return refuse(answer.error.status, answer.error.message, answer.error.headers);
    if ('hang' in answer) return;
    const events = stream(turnOf(request, 'cut' in answer ? { text: 'This reply breaks off.' } : answer));
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if ('cut' in answer) response.write(events.slice(0, 3).join(''), () => response.destroy());
    else response.end(events.join(''));
  } catch (error) {
    // A script that throws is also a 400, so that its test fails at once instead of being retried.
    refuse(400, error instanceof z.ZodError ? z.prettifyError(error) : String(error));
  }
}

/** Serves Anthropic Messages, OpenAI chat completions and OpenAI Responses, all streamed, from one script. */
export async function startScriptedModel(
  script: Script,
  { host = '127.0.0.1', port = 0 }: { host?: string; port?: number } = {},
): Promise<ScriptedModel> {
  const requests: ScriptedRequest[] = [];
  const logged: Script = (request) => {
    requests.push(request);
    return script(request);
  };
  const server = createServer((incoming, response) => void serve(logged, incoming, response));
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

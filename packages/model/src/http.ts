import http from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { LIMITS } from '@pawl/proto/limits';

/** The request never left. */
export class Unreachable extends Error {}
/** The request left, and then the server sent nothing for too long. */
export class Silence extends Error {}

/** How long a connection may take to open, and how long an idle one is kept. Most tool calls end sooner. */
const IDLE_MS = 30_000;
const agents = new Map<string, http.Agent>();

const clientFor = ({ protocol }: URL) => (protocol === 'https:' ? https : http);

const setting = (name: string): string | undefined => process.env[name.toLowerCase()] || process.env[name];

function proxyFor({ protocol, hostname }: URL): string | undefined {
  // A proxy cannot reach this machine's loopback, whether or not NO_PROXY says so.
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return undefined;
  const name = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const given = setting(name);
  if (!given) return undefined;
  // Node would silently go around a proxy that is named without http://, or by another scheme.
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy.href;
  throw new Unreachable(`${name} is not an http or https proxy, such as http://proxy:3128`);
}

function agentFor(url: URL): http.Agent {
  const proxy = proxyFor(url);
  const proxyEnv = proxy ? { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, NO_PROXY: setting('NO_PROXY') } : undefined;
  const key = JSON.stringify([url.protocol, proxyEnv]);
  const agent = agents.get(key) ?? new (clientFor(url).Agent)({ keepAlive: true, timeout: IDLE_MS, proxyEnv });
  agents.set(key, agent);
  return agent;
}

function responseFrom(incoming: http.IncomingMessage): Response {
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]);
  // A Response with one of these statuses refuses any body, even an empty stream.
  if ([204, 205, 304].includes(incoming.statusCode ?? 0)) {
    return new Response(null, { status: incoming.resume().statusCode, headers });
  }
  const body = Readable.toWeb(incoming) as ReadableStream;
  let bytes = 0;
  // A server that never stops sending is never silent, so no timeout would end it.
  incoming.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > LIMITS.replyBytes) incoming.destroy(new Error(`it is longer than ${LIMITS.replyBytes / 2 ** 20} MiB`));
  });
  return new Response(body, { status: incoming.statusCode, headers });
}

/**
 * `fetch` for a text body, with three differences: it follows no redirect, so a key goes nowhere but its endpoint;
 * it gives up on a server that sends nothing for `silenceMs`; and it tells a request that never left from one that did.
 */
export function send(url: URL, { method, headers, body, signal }: RequestInit, silenceMs: number): Promise<Response> {
  return new Promise<http.IncomingMessage>((resolve, reject) => {
    signal?.throwIfAborted();
    const options = { method, headers: headers as Record<string, string>, signal: signal ?? undefined };
    const request = clientFor(url).request(url, { ...options, agent: agentFor(url) });
    let sent = false;
    let response: http.IncomingMessage | undefined;
    request.on('finish', () => {
      sent = !request.socket?.errored;
      request.setTimeout(silenceMs);
    });
    request.on('timeout', () => (response ?? request).destroy(new Silence('timed out')));
    request.on('error', (error: NodeJS.ErrnoException) =>
      reject(sent ? error : new Unreachable(error.message || error.code)),
    );
    request.on('response', (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    request.end(body);
  }).then(responseFrom);
}

/** The wait that a `Retry-After` header asks for, in seconds or by a date. */
export function readRetryAfter(header: string | null | undefined): number | undefined {
  return header ? [Number(header) * 1000, Date.parse(header) - Date.now()].find(Number.isFinite) : undefined;
}

interface LookUp {
  apiKey?: string;
  headers?: Record<string, string | undefined>;
  body?: object;
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Asks a server about itself. Many do not say, so any failure is just no answer. */
export async function inquire(url: string, { apiKey, headers, body, timeoutMs = 3_000, signal }: LookUp) {
  const init = {
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }), ...headers },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
  };
  try {
    const response = await send(new URL(url), init, timeoutMs);
    return { status: response.status, json: (await response.json()) as unknown };
  } catch {
    return undefined;
  }
}

export async function lookUp(url: string, options: LookUp): Promise<unknown> {
  const answer = await inquire(url, options);
  return answer?.status === 200 ? answer.json : undefined;
}

import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';

/** No connection was made, so the request never left. */
export class Unreachable extends Error {}

// A connection outlasts most tool calls, which saves a TLS handshake on the next model call.
const pooling = { keepAliveTimeout: 30_000, allowH2: false };
const direct = new Agent(pooling);
let proxied: Dispatcher | undefined;

/** A proxy cannot reach this machine's loopback, whether or not NO_PROXY says so. */
function dispatcherFor({ hostname }: URL): Dispatcher {
  if (/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return direct;
  proxied ??= new EnvHttpProxyAgent(pooling);
  return proxied;
}

const headersFrom = (raw: Record<string, string | string[] | undefined>): [string, string][] =>
  Object.entries(raw).map(([name, value]) => [name, String(value)]);

/**
 * `fetch` for a text body, with three differences: it follows no redirect, so a key goes nowhere but its endpoint;
 * it gives up on a server that sends nothing for `silenceMs`; and it tells a request that never left from one that did.
 */
export function send(url: URL, { method = 'GET', headers, body, signal }: RequestInit, silenceMs: number) {
  return new Promise<Response>((resolve, reject) => {
    signal?.throwIfAborted();
    let exchange: Dispatcher.DispatchController | undefined;
    let chunks: ReadableStreamDefaultController<Uint8Array> | undefined;
    const abort = (): void => (exchange ? exchange.abort(signal?.reason) : reject(signal?.reason));
    signal?.addEventListener('abort', abort, { once: true });

    dispatcherFor(url).dispatch(
      {
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: headers as Record<string, string>,
        body: body as string | undefined,
        headersTimeout: silenceMs,
        bodyTimeout: silenceMs,
      },
      {
        onRequestStart(controller) {
          exchange = controller;
          if (signal?.aborted) abort();
        },
        onResponseStart(controller, status, responseHeaders) {
          if (status < 200) return;
          const stream = new ReadableStream<Uint8Array>({
            start(started) {
              chunks = started;
            },
            cancel() {
              chunks = undefined;
              controller.abort(new Error('The rest of the reply is not needed.'));
            },
          });
          resolve(new Response(stream, { status, headers: headersFrom(responseHeaders) }));
        },
        onResponseData: (_, chunk) => chunks?.enqueue(chunk),
        onResponseEnd() {
          signal?.removeEventListener('abort', abort);
          chunks?.close();
        },
        onResponseError(_, error: NodeJS.ErrnoException) {
          signal?.removeEventListener('abort', abort);
          chunks?.error(error);
          reject(exchange ? error : new Unreachable(error.message || error.code));
        },
      },
    );
  });
}

export interface LookUp {
  apiKey?: string;
  body?: object;
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Asks a server about itself. Many do not say, so any failure is just no answer. */
export async function lookUp(url: string, { apiKey, body, timeoutMs = 3_000, signal }: LookUp): Promise<unknown> {
  const init = {
    headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(signal ? [signal] : [])]),
  };
  try {
    const response = await send(new URL(url), init, timeoutMs);
    const answer = await response.json();
    return response.ok ? answer : undefined;
  } catch {
    return undefined;
  }
}

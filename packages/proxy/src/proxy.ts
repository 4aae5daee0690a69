import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Fault, messageOf } from '@pawl/proto';
import { authorityOf, type Policy, parseAuthority, type Target } from './policy.ts';
import { findRoute, openTunnel, sendRequest } from './route.ts';

/** One sandbox must not use up the server's file descriptors or memory. */
const MAX_CONNECTIONS = 512;
const MAX_REFUSALS = 100;

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade)$/;

/** One sandbox's proxy. It listens on nothing: whoever owns the listener hands it the connections. */
export interface HostProxy {
  /** Serves a client that speaks HTTP to a proxy: CONNECT, or a request for an absolute URL. */
  accept(client: Socket): void;
  /** Joins a client straight to a target, under the same policy. */
  forward(client: Socket, target: Target): void;
  /** The hosts refused since the last call, as `--allow-host` takes them. */
  takeRefused(): string[];
  /** Ends every connection. */
  close(): void;
}

export function createProxy(policy: Policy): HostProxy {
  const clients = new Set<Socket>();
  const refused = new Set<string>();

  function admit(client: Socket): boolean {
    client.on('error', () => client.destroy());
    if (clients.size >= MAX_CONNECTIONS) {
      client.destroy();
      return false;
    }
    clients.add(client);
    client.allowHalfOpen = true;
    client.setNoDelay().once('close', () => clients.delete(client));
    return true;
  }

  function explain(error: unknown, target: Target): Failure {
    if (!(error instanceof Fault)) {
      return { status: 502, message: `Pawl's proxy could not reach ${authorityOf(target)}: ${messageOf(error)}` };
    }
    if (refused.size < MAX_REFUSALS) refused.add(authorityOf(target).replace(/:(80|443)$/, ''));
    return { status: 403, message: error.message };
  }

  async function dial(client: Duplex, target: Target): Promise<Socket> {
    const signal = whenClosed(client);
    return openTunnel(await findRoute(policy, target, 'https'), target, signal);
  }

  async function serveConnect(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const { host, port } = parseAuthority(request.url ?? '') ?? {};
    if (!host || !port) return failTunnel(client, { status: 400, message: 'CONNECT takes HOST:PORT' });
    try {
      const remote = await dial(client, { host, port });
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      remote.write(head);
      join(client, remote);
    } catch (error) {
      failTunnel(client, explain(error, { host, port }));
    }
  }

  async function serveRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(request.url ?? '');
    const authority = url?.protocol === 'http:' && parseAuthority(url.host);
    if (!url || !authority) return failRequest(response, { status: 400, message: 'A proxy takes a whole http:// URL' });
    const target = { host: authority.host, port: authority.port ?? 80 };
    const signal = whenClosed(response);
    try {
      const route = await findRoute(policy, target, 'http');
      // The Host header comes from the URL that was checked, or a shared front end could be steered to another site.
      const headers = { ...endToEnd(request.headers), host: url.host };
      const outgoing = sendRequest(route, target, url, { method: request.method, headers, signal });
      request.pipe(outgoing.on('error', () => request.resume()));
      const [reply] = (await once(outgoing, 'response', { signal })) as [IncomingMessage];
      await pipeline(reply, response.writeHead(reply.statusCode ?? 502, endToEnd(reply.headers)));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else failRequest(response, explain(error, target));
    }
  }

  const server = createServer(serveRequest).on('connect', serveConnect);
  // Otherwise one client could pipeline requests into any number of outgoing connections.
  server.maxRequestsPerSocket = 1;
  return {
    accept(client) {
      if (admit(client)) server.emit('connection', client);
    },
    forward(client, target) {
      if (!admit(client)) return;
      dial(client, target).then(
        (remote) => join(client, remote),
        () => client.destroy(),
      );
    },
    takeRefused() {
      const hosts = [...refused];
      refused.clear();
      return hosts;
    },
    close() {
      for (const client of clients) client.destroy();
    },
  };
}

interface Failure {
  status: number;
  message: string;
}

/** Many clients show only the status line of a failure, so the message goes there too. */
const reasonPhrase = ({ message }: Failure) => message.replace(/[^ -~]/g, '?');

function failRequest(response: ServerResponse, failure: Failure): void {
  response.writeHead(failure.status, reasonPhrase(failure), { 'content-type': 'text/plain' });
  response.end(`${failure.message}\n`);
}

function failTunnel(client: Duplex, failure: Failure): void {
  const head = `HTTP/1.1 ${failure.status} ${reasonPhrase(failure)}\r\nContent-Type: text/plain\r\nConnection: close`;
  client.resume().end(`${head}\r\n\r\n${failure.message}\n`);
}

function join(client: Duplex, remote: Duplex): void {
  remote.on('error', () => client.destroy());
  client.once('close', () => remote.destroy());
  client.pipe(remote).pipe(client);
}

function whenClosed(stream: NodeJS.EventEmitter): AbortSignal {
  const controller = new AbortController();
  stream.once('close', () => controller.abort());
  return controller.signal;
}

const endToEnd = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));

import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { type Agent, createServer as createSecureServer, request as requestSecurely } from 'node:https';
import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Fault, messageOf } from '@pawl/proto';
import { authorityOf, type Policy, parseAuthority, type Target, targetOf, urlAuthority } from './policy.ts';
import { downloadHeaders } from './registry.ts';
import { createSecureAgent, findRoute, openTunnel, sendRequest } from './route.ts';

/** One sandbox must not use up the server's file descriptors or memory. */
const MAX_CONNECTIONS = 512;
const MAX_POOLED_REQUESTS = 100;

const ADVICE = /^(location|retry-after)$/;
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|upgrade)$/;

/** One sandbox's proxy. It listens on nothing: whoever owns the listener hands it the connections. */
export interface HostProxy {
  /** Serves a client that speaks HTTP to a proxy: CONNECT, or a request for an absolute URL. */
  accept(client: Duplex): void;
  /** Joins a client straight to a target, under the same policy. */
  forward(client: Duplex, target: Target): void;
  /** Ends every connection. */
  close(): void;
}

/** `onRefused` hears of each refusal before the client does, with the host as `--allow-host` takes it. */
export function createProxy(policy: Policy, onRefused: (host: string) => void): HostProxy {
  const { registries = [], identity } = policy;
  const clients = new Set<Duplex>();
  const closed = new AbortController();
  const registryServers = new Map<string, Server>();

  function admit(client: Duplex): boolean {
    client.on('error', () => client.destroy());
    if (clients.size >= MAX_CONNECTIONS) {
      client.destroy();
      return false;
    }
    clients.add(client);
    client.allowHalfOpen = true;
    client.once('close', () => clients.delete(client));
    if (client instanceof Socket) client.setNoDelay();
    return true;
  }

  function explain(error: unknown, target: Target): Failure {
    if (!(error instanceof Fault)) {
      return { status: 502, message: `Pawl's proxy could not reach ${authorityOf(target)}: ${messageOf(error)}` };
    }
    onRefused(authorityOf(target).replace(/:(80|443)$/, ''));
    return { status: 403, message: error.message };
  }

  /** Resolves, once the target is known to be reachable, with the function that connects the client to it. */
  async function dial(client: Duplex, target: Target): Promise<() => void> {
    const registryServer = registryServers.get(authorityOf(target));
    if (registryServer) return () => registryServer.emit('connection', client);
    const signal = whenClosed(client);
    const remote = await openTunnel(await findRoute(policy, target, 'https'), target, signal);
    return () => join(client, remote);
  }

  async function serveConnect(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const { host, port } = parseAuthority(request.url ?? '') ?? {};
    if (!host || !port) return failTunnel(client, { status: 400, message: 'CONNECT takes HOST:PORT' });
    try {
      const connect = await dial(client, { host, port });
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      client.unshift(head);
      connect();
    } catch (error) {
      failTunnel(client, explain(error, { host, port }));
    }
  }

  async function pass(request: IncomingMessage, response: ServerResponse, url: URL, agent?: Agent): Promise<void> {
    const target = targetOf(url);
    const signal = whenClosed(response);
    try {
      const download = downloadHeaders(registries, request, url);
      // The Host header comes from the URL that was checked, or a shared front end could be steered to another site.
      const headers = { ...(download ?? endToEnd(request.headers)), host: url.host };
      const options = { method: request.method, headers, signal };
      const outgoing = agent
        ? requestSecurely(url, { ...options, agent })
        : sendRequest(await findRoute(policy, target, 'http'), target, url, options);
      outgoing.on('error', () => request.resume());
      // A body could smuggle a second request behind the token.
      if (download) outgoing.end();
      else request.pipe(outgoing);
      const [reply] = (await once(outgoing, 'response', { signal })) as [IncomingMessage];
      const status = reply.statusCode ?? 502;
      // A registry may repeat the token when it does not serve a file, so only its status and advice are passed on.
      if (download && status >= 300 && status !== 304) {
        const kept = Object.entries(reply.headers).filter(([name]) => ADVICE.test(name));
        reply.resume();
        return void response.writeHead(status, Object.fromEntries(kept)).end();
      }
      const replyHeaders = { ...endToEnd(reply.headers), ...(download && { 'set-cookie': [] }) };
      await pipeline(reply, response.writeHead(status, replyHeaders));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else failRequest(response, explain(error, target));
    }
  }

  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? '');
    if (url?.protocol === 'http:' && parseAuthority(url.host)) void pass(request, response, url);
    else failRequest(response, { status: 400, message: 'A proxy takes a whole http:// URL' });
  }).on('connect', serveConnect);
  // Otherwise one client could pipeline requests into any number of outgoing connections.
  server.maxRequestsPerSocket = 1;

  for (const registry of registries.map(({ url }) => new URL(url))) {
    const agent =
      registry.protocol === 'https:' ? createSecureAgent(policy, targetOf(registry), closed.signal) : undefined;
    const serve: RequestListener = (request, response) => {
      if (request.url?.startsWith('/')) void pass(request, response, new URL(registry.origin + request.url), agent);
      else failRequest(response, { status: 400, message: 'A registry takes a path' });
    };
    const registryServer = agent ? createSecureServer({ ...identity }, serve) : createServer(serve);
    registryServer.maxRequestsPerSocket = agent ? MAX_POOLED_REQUESTS : 1;
    registryServers.set(urlAuthority(registry), registryServer);
  }

  return {
    accept(client) {
      if (admit(client)) server.emit('connection', client);
    },
    forward(client, target) {
      if (!admit(client)) return;
      dial(client, target).then(
        (connect) => connect(),
        () => client.destroy(),
      );
    },
    close() {
      closed.abort();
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

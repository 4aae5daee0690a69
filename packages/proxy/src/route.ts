import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { Fault } from '@pawl/proto';
import { authorityOf, decide, type Policy, type Target } from './policy.ts';
import { upstreamFor } from './upstream.ts';

/** Shorter than servers keep an idle connection, so that none is reused just as it closes. */
const IDLE_MS = 4000;

/** How to reach a target that the policy allows. */
export type Route = { kind: 'direct'; addresses: LookupAddress[] } | { kind: 'upstream'; proxy: URL };

export async function findRoute(policy: Policy, target: Target, scheme: 'http' | 'https'): Promise<Route> {
  const authority = authorityOf(target);
  const decision = await decide(policy, target, (host) => lookup(host, { all: true }));
  if (decision.kind === 'refused') {
    throw new Fault(
      'forbidden',
      `Pawl's sandbox may not reach ${authority}: ${decision.reason}. A person can allow it with --allow-host ${authority}`,
    );
  }
  // Behind a company's proxy, outside names often resolve only there.
  const proxy = upstreamFor(target, scheme, process.env);
  if (proxy) return { kind: 'upstream', proxy };
  if (decision.kind === 'unresolved') throw new Error('the name does not resolve');
  return { kind: 'direct', addresses: decision.addresses };
}

/** Connects only to the addresses that were checked, so a second DNS answer cannot redirect it. */
const connectTo = (target: Target, addresses: LookupAddress[]): Socket =>
  connect({
    ...target,
    allowHalfOpen: true,
    noDelay: true,
    autoSelectFamily: true,
    lookup: (_host, _options, done) => done(null, addresses),
  });

function askUpstream(proxy: URL, options: http.RequestOptions & { headers: http.OutgoingHttpHeaders }) {
  const credentials = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString('base64');
  const headers = { ...options.headers, ...(proxy.username && { 'proxy-authorization': `Basic ${credentials}` }) };
  return (proxy.protocol === 'https:' ? https : http).request(proxy.origin, { ...options, headers, agent: false });
}

export async function openTunnel(route: Route, target: Target, signal: AbortSignal): Promise<Socket> {
  if (route.kind === 'direct') {
    const socket = connectTo(target, route.addresses);
    await once(socket, 'connect', { signal }).catch((error: unknown) => {
      socket.destroy();
      throw error;
    });
    return socket;
  }
  const path = authorityOf(target);
  const request = askUpstream(route.proxy, { method: 'CONNECT', path, headers: { host: path }, signal }).end();
  const [response, socket, head] = (await once(request, 'connect')) as [http.IncomingMessage, Socket, Buffer];
  if (response.statusCode !== 200) {
    socket.destroy();
    throw new Error(`the upstream proxy answered ${response.statusCode}`);
  }
  socket.unshift(head);
  return socket;
}

/** Keeps connections to one HTTPS target. The target's certificate is checked as any client would check it. */
export function createSecureAgent(policy: Policy, target: Target, signal: AbortSignal): https.Agent {
  const agent = new https.Agent({ keepAlive: true, maxSockets: 64, timeout: IDLE_MS });
  agent.createConnection = (_options, done) => {
    findRoute(policy, target, 'https')
      .then((route) => openTunnel(route, target, signal))
      .then((socket) => {
        // A connection that the server has ended must leave the pool.
        socket.allowHalfOpen = false;
        return connectTls({ socket, host: target.host, servername: isIP(target.host) ? '' : target.host });
      })
      .then(
        (socket) => done?.(null, socket),
        (error) => done?.(error, undefined as never),
      );
    return undefined;
  };
  signal.addEventListener('abort', () => agent.destroy());
  return agent;
}

export function sendRequest(
  route: Route,
  target: Target,
  url: URL,
  options: { method: string | undefined; headers: http.OutgoingHttpHeaders; signal: AbortSignal },
): http.ClientRequest {
  const path = url.pathname + url.search;
  return route.kind === 'upstream'
    ? askUpstream(route.proxy, { ...options, path: url.origin + path })
    : http.request({ ...options, path, createConnection: () => connectTo(target, route.addresses) });
}

/**
 * The proxy as a cluster's service. Each sandbox's relay holds one HTTP/2 session with it. The first stream brings the
 * sandbox's ticket, and is answered with a line for each refused host. Every later stream is one client of the proxy.
 */
import { once } from 'node:events';
import { createServer as createHttp2Server, type ServerHttp2Session, type ServerHttp2Stream } from 'node:http2';
import { type AddressInfo, createServer } from 'node:net';
import { PROXY_SERVICE_PORTS } from '@pawl/proto';
import { connectionOver, MULTIPLEXING } from './multiplex.ts';
import { createProxy } from './proxy.ts';
import { openTicket } from './ticket.ts';

const TICKET_WITHIN_MS = 10_000;
const MAX_TICKET_CHARS = 4_000_000;
/** Less than the 30 s that Kubernetes gives a pod to stop. */
const DRAIN_MS = 20_000;
const KEEP_ALIVE_MS = 60_000;

interface ProxyService {
  ports: typeof PROXY_SERVICE_PORTS;
  /** Takes no new connection, and gives those in progress a while to finish. */
  stop(): Promise<void>;
}

export async function startProxyService(options: {
  secret: string;
  host?: string;
  ports?: typeof PROXY_SERVICE_PORTS;
}): Promise<ProxyService> {
  const { secret, host, ports = PROXY_SERVICE_PORTS } = options;

  const drains = new Set<() => void>();
  const server = createHttp2Server(MULTIPLEXING);
  // A node that dies takes its sandboxes with it, and closes none of their connections.
  server.on('connection', (socket) => socket.setKeepAlive(true, KEEP_ALIVE_MS));
  server.on('session', (session) => {
    const drain = serveSandbox(session, secret);
    drains.add(drain);
    session.once('close', () => drains.delete(drain));
  });
  // It listens first and stops last, so whoever reaches the proxy knows that the canary is alive.
  const canary = createServer((socket) => socket.destroy());
  await once(canary.listen(ports.canary, host), 'listening');
  await once(server.listen(ports.proxy, host), 'listening');

  return {
    ports: { proxy: (server.address() as AddressInfo).port, canary: (canary.address() as AddressInfo).port },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const drain of drains) drain();
      await closed;
      canary.close();
    },
  };
}

/** Returns a function that winds the session down. */
function serveSandbox(session: ServerHttp2Session, secret: string): () => void {
  const drop = () => session.destroy();
  const overdue = setTimeout(drop, TICKET_WITHIN_MS).unref();
  let refusals: ServerHttp2Stream | undefined;

  session.once('stream', (first) => {
    refusals = first.on('error', drop);
    first.respond();
    const admitted = readTicket(first).then((ticket) => {
      const proxy = createProxy(openTicket(secret, ticket), (host) => first.writable && first.write(`${host}\n`));
      clearTimeout(overdue);
      session.once('close', proxy.close);
      return proxy;
    });
    admitted.catch(drop);
    session.on('stream', (client) => {
      client.on('error', () => {}).respond();
      admitted.then((proxy) => proxy.accept(connectionOver(client))).catch(drop);
    });
  });

  return () => {
    refusals?.end();
    session.close();
    setTimeout(drop, DRAIN_MS).unref();
  };
}

async function readTicket(stream: ServerHttp2Stream): Promise<string> {
  let ticket = '';
  for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
    ticket += chunk;
    if (ticket.length > MAX_TICKET_CHARS) throw new Error('The ticket is too long.');
  }
  return ticket;
}

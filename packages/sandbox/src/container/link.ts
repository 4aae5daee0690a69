/** The server's end of `assets/sandbox-relay.cjs`. */
import { performServerHandshake } from 'node:http2';
import { createInterface } from 'node:readline';
import { type Duplex, PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectionOver, createProxy, loopbackPorts, MULTIPLEXING, type Policy } from '@pawl/proxy';
import { type Channel, openChannel, sandboxLost } from '../channel.ts';
import { PROXY } from '../environment.ts';
import { createRefusals } from '../refusals.ts';

const AGENT_WITHIN_MS = 30_000;
const ENDING_MS = 1000;
/** Load balancers in front of an API server drop a connection that is silent for a minute. */
const PING_MS = 20_000;

/** A sandbox's connections go to a proxy in this process, or to a cluster's. */
export type Exit = { policy: Policy } | { url: string; ticket: string };

export interface Link {
  channel: Channel;
  refusedHosts(): Promise<string[]>;
  /** Hangs up. True if the sandbox's first process, and so every other, was seen to end. */
  close(): Promise<boolean>;
}

export async function meetRelay(stream: Duplex, exit: Exit, signal: AbortSignal): Promise<Link> {
  const refusals = createRefusals();
  const proxy = 'policy' in exit ? createProxy(exit.policy, refusals.add) : undefined;
  // Clients never ask a proxy for loopback, so the host's allowed ports appear on the sandbox's own.
  const forwarded = 'policy' in exit ? loopbackPorts(exit.policy) : [];
  const plan = { ports: [PROXY, ...forwarded].map(({ port }) => port), proxy: 'ticket' in exit ? exit : undefined };
  const arrival = Promise.withResolvers<Duplex>();

  const session = performServerHandshake(stream, MULTIPLEXING).on('error', () => {});
  const hangUp = () => session.destroy();
  const pings = setInterval(() => session.destroyed || session.ping(() => {}), PING_MS).unref();
  stream.on('error', hangUp).on('end', hangUp);
  session.on('connect', () => session.setLocalWindowSize(2 ** 24));
  session.on('stream', (request, { ':path': path }) => {
    request.on('error', () => {}).respond();
    const target = forwarded.find(({ port }) => path === `/port/${port}`);
    if (path === '/plan') request.resume().end(JSON.stringify(plan));
    else if (path === '/agent') arrival.resolve(request);
    else if (path === '/refusals') createInterface(request).on('line', refusals.add).on('error', hangUp);
    else if (target) proxy?.forward(connectionOver(request), target);
    else proxy?.accept(connectionOver(request));
  });
  session.on('close', () => {
    clearInterval(pings);
    proxy?.close();
    stream.destroy();
    arrival.reject(sandboxLost());
  });

  const overdue = setTimeout(hangUp, signal.aborted ? 0 : AGENT_WITHIN_MS);
  signal.addEventListener('abort', hangUp);
  const agent = await arrival.promise.finally(() => {
    clearTimeout(overdue);
    signal.removeEventListener('abort', hangUp);
  });

  // The channel reads only during a call, but the agent's end must be noticed at any time.
  const answers = agent.pipe(new PassThrough()).on('close', () => agent.end().resume());
  const ended = new Promise<boolean>((resolve) => {
    agent.on('end', () => resolve(!session.destroyed));
    agent.on('close', () => {
      resolve(false);
      answers.end();
    });
  });
  return {
    channel: openChannel(agent, answers),
    refusedHosts: refusals.take,
    async close() {
      answers.destroy();
      const seen = await Promise.race([ended, sleep(ENDING_MS, false, { ref: false })]);
      hangUp();
      return seen;
    },
  };
}

import type { IncomingMessage } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import { type Context, repeat } from '@pawl/jobs';
import { LIMITS } from '@pawl/proto';
import type { Api } from './gateway.ts';
import { sendProblem } from './problem.ts';

const REVIEW_MS = 1000;
const POLICY_VIOLATION = 1008;
const KEEP_ALIVE_MS = 30_000;

/** Bounds how many WebSockets one caller holds, and what each can make the server hold. */
export function limitSockets(api: Api): void {
  const held = new Map<string, number>();
  const count = (user: string, change: number) => held.set(user, (held.get(user) ?? 0) + change);

  api.addHook('onRequest', async ({ ws, socket, caller }, reply) => {
    if (!ws || !caller || socket.destroyed) return undefined;
    if ((held.get(caller.user) ?? 0) >= LIMITS.callerSockets) {
      return sendProblem(reply, 429, `One person may hold ${LIMITS.callerSockets} WebSockets at most. Close some.`);
    }
    count(caller.user, 1);
    // A client that vanishes closes nothing.
    socket.setKeepAlive(true, KEEP_ALIVE_MS).once('close', () => count(caller.user, -1));
    return undefined;
  });

  api.websocketServer.on('connection', answerPings);
}

/** Only the latest, as RFC 6455 allows. Answers to all would pile up for a client that reads none. */
function answerPings(socket: WebSocket): void {
  let latest: Buffer | undefined;
  const answer = (ping: Buffer) =>
    socket.pong(ping, false, () => {
      if (latest && latest !== ping) answer(latest);
      else latest = undefined;
    });
  socket.on('ping', (ping) => {
    if (!latest) answer(ping);
    latest = ping;
  });
}

/** A WebSocket lasts no longer than the token or session that opened it, whichever replica ends that. */
export function endRevokedSockets(api: Api, { store, log }: Context): void {
  const upgrading = new WeakMap<IncomingMessage, string>();
  const open = new Map<WebSocket, string>();

  api.addHook('onRequest', async ({ ws, raw, caller }) => {
    if (ws && caller?.id) upgrading.set(raw, caller.id);
  });
  api.websocketServer.on('connection', (socket, request) => {
    const grant = upgrading.get(request);
    if (!grant) return;
    open.set(socket, grant);
    socket.once('close', () => open.delete(socket));
  });

  async function review(): Promise<void> {
    if (open.size === 0) return;
    const sockets = [...open];
    const live = await store.grants.stillLive([...new Set(open.values())]);
    for (const [socket, grant] of sockets) {
      if (!live.has(grant)) socket.close(POLICY_VIOLATION, 'The token or session has ended.');
    }
  }
  const stop = repeat(log, 'sockets not reviewed', REVIEW_MS, review);
  api.addHook('onClose', async () => stop());
}

import type { IncomingMessage } from 'node:http';
import type { WebSocket } from '@fastify/websocket';
import type { Context } from '@pawl/jobs';
import type { Api } from './gateway.ts';

const REVIEW_MS = 1000;
const POLICY_VIOLATION = 1008;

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
  const timer = setInterval(() => review().catch((err) => log.warn({ err }, 'sockets not reviewed')), REVIEW_MS);
  timer.unref();
  api.addHook('onClose', async () => clearInterval(timer));
}

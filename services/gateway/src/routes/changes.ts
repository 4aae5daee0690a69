import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { WebSocket } from '@fastify/websocket';
import type { Context } from '@pawl/jobs';
import type { Access, Goal, GoalChanges } from '@pawl/proto';
import { viewOf } from '@pawl/rules';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';

/** After each message, the changes of this long are gathered into the next. */
const GATHER_MS = 200;
/** The bus may lose news, and a client lists the goals afresh on each connection. Proxies drop one that idles for 60 s. */
const LIFETIME_MS = 50_000;

export function changeRoutes(api: Api, context: Context): void {
  api.route({
    method: 'GET',
    url: '/stream',
    schema: {
      summary: 'WebSocket: goals as they change',
      description:
        'Each message is `{ "items": [Goal] }`. The first is empty, and says that the server is listening: list the ' +
        `goals then. The server closes the connection after ${LIFETIME_MS / 1000} seconds, and the client opens another.`,
      'x-role': 'viewer',
    },
    handler: (_request, reply) => sendProblem(reply, 426, 'This route is a WebSocket.'),
    wsHandler(socket, { access, log }) {
      sendChanges(context, socket, access).catch((err) => {
        if (socket.readyState === socket.OPEN) log.warn({ err }, 'stream of changes failed');
        socket.close(1011);
      });
    },
  });
}

/** Goals are read only when the last message is written out, so a client that stops reading holds one at most. */
async function sendChanges({ bus, store }: Context, socket: WebSocket, { workspaces }: Access): Promise<void> {
  const write = promisify<string, void>(socket.send.bind(socket));
  const send = (changes: GoalChanges) => write(JSON.stringify(changes));
  const changed = new Set<string>();
  const foreign = new Set<string>();
  let news = Promise.withResolvers<void>();

  const unlisten = bus.listen('*', ({ goalId }) => {
    if (!foreign.has(goalId)) changed.add(goalId);
    news.resolve();
  });
  const lifetime = setTimeout(() => socket.close(1000), LIFETIME_MS);
  socket.once('close', () => {
    unlisten();
    clearTimeout(lifetime);
    news.resolve();
  });

  await send({ items: [] });
  for (await news.promise; socket.readyState === socket.OPEN; await news.promise) {
    news = Promise.withResolvers();
    const items: Goal[] = [];
    for (const id of [...changed]) {
      changed.delete(id);
      const goal = (await store.goals.get(id))?.state;
      if (goal && (workspaces?.includes(goal.workspace) ?? true)) items.push(viewOf(goal));
      else foreign.add(id);
    }
    if (items.length > 0) await send({ items });
    await sleep(GATHER_MS);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from '@fastify/websocket';
import type { Context } from '@pawl/jobs';
import { type Access, LIMITS } from '@pawl/proto';
import { viewOf } from '@pawl/rules';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';

/** After each message, the changes of this long are gathered into the next. */
const GATHER_MS = 200;
/** The bus may lose news, and a client lists the goals afresh on each connection. Proxies drop one that idles for 60 s. */
const LIFETIME_MS = 50_000;

interface Change {
  id: string;
  workspace: string;
  json: string;
}
type Listener = (goals: Change[]) => void;

export function changeRoutes(api: Api, context: Context): void {
  const listen = createChanges(context);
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
    wsHandler: (socket, { access }) => sendChanges(listen, socket, access),
  });
}

/** One listener and one read of each changed goal, however many clients there are. */
function createChanges({ bus, store, log }: Context) {
  const listeners = new Set<Listener>();
  const changed = new Set<string>();
  let unlisten: (() => void) | undefined;
  let isReading = false;

  async function read(): Promise<void> {
    isReading = true;
    for (; changed.size > 0; await sleep(GATHER_MS)) {
      const goals: Change[] = [];
      for (const id of [...changed]) {
        changed.delete(id);
        const stored = await store.goals.get(id).catch((err) => log.warn({ err }, 'changed goal not read'));
        if (stored) goals.push({ id, workspace: stored.state.workspace, json: JSON.stringify(viewOf(stored.state)) });
      }
      for (const listener of listeners) listener(goals);
    }
    isReading = false;
  }

  return function listen(listener: Listener): () => void {
    listeners.add(listener);
    unlisten ??= bus.listen('*', ({ goalId }) => {
      changed.add(goalId);
      if (!isReading) void read();
    });
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      unlisten?.();
      unlisten = undefined;
    };
  };
}

/** A client that stops reading holds one message, and shares the newest text of each goal that waits for it. */
function sendChanges(listen: ReturnType<typeof createChanges>, socket: WebSocket, { workspaces }: Access): void {
  const waiting = new Map<string, string>();
  let isSending = false;

  function send(): void {
    const items: string[] = [];
    let size = 0;
    for (const [id, json] of waiting) {
      if (size >= LIMITS.socketBufferBytes) break;
      size += json.length;
      items.push(json);
      waiting.delete(id);
    }
    isSending = true;
    socket.send(`{"items":[${items.join()}]}`, (error) => {
      isSending = false;
      if (!error && waiting.size > 0) send();
    });
  }

  const unlisten = listen((goals) => {
    for (const { id, workspace, json } of goals) if (workspaces?.includes(workspace) ?? true) waiting.set(id, json);
    if (!isSending && waiting.size > 0) send();
  });
  const lifetime = setTimeout(() => socket.close(1000), LIFETIME_MS);
  socket.once('close', () => {
    unlisten();
    clearTimeout(lifetime);
  });
  send();
}

import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import type { WebSocket } from '@fastify/websocket';
import { findGoal } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { EventPage, EventQuery, StreamQuery } from '@pawl/proto';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';
import { createTimelines, type Timelines } from '../timelines.ts';
import { answers, GoalParams } from './schema.ts';

export function eventRoutes(api: Api, context: Context): void {
  const follow = createTimelines(context);

  api.get(
    '/goals/:id/events',
    {
      schema: {
        summary: "A goal's timeline",
        params: GoalParams,
        querystring: EventQuery,
        response: answers(EventPage),
      },
    },
    async ({ params, query: { type, ...range } }) => {
      const goal = await findGoal(context, params.id);
      const { items, hasMore } = await context.store.events.page(goal.id, { ...range, types: type });
      return { items: items.map(({ json }) => JSON.parse(json)), next: (hasMore && items.at(-1)?.seq) || null };
    },
  );

  api.route({
    method: 'GET',
    url: '/goals/:id/stream',
    schema: {
      summary: 'WebSocket: the timeline as it grows, one event a message',
      params: GoalParams,
      querystring: StreamQuery,
    },
    // An unknown goal is refused as HTTP, before the upgrade.
    async preHandler({ params }) {
      params.id = (await findGoal(context, params.id)).id;
    },
    handler: (_request, reply) => sendProblem(reply, 426, 'This route is a WebSocket.'),
    wsHandler(socket, { params, query, log, raw }) {
      stream(follow, socket, raw.socket, params.id, query.after).catch((err) => {
        if (socket.readyState === socket.OPEN) log.warn({ err }, 'stream failed');
        socket.close(1011);
      });
    },
  });
}

/** The next page is read only when the last is written out, so a client that stops reading holds one page at most. */
async function stream(follow: Timelines, socket: WebSocket, wire: Socket, goalId: string, after: number) {
  const connection = new AbortController();
  socket.once('close', () => connection.abort());
  const send = promisify<Buffer, { binary: false }, void>(socket.send.bind(socket));

  for await (const messages of follow(goalId, after, connection.signal)) {
    // One write for the page, and not one for each event.
    wire.cork();
    const sent = messages.map((message) => send(message, { binary: false }));
    wire.uncork();
    await Promise.all(sent);
  }
}

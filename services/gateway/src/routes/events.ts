import { promisify } from 'node:util';
import type { WebSocket } from '@fastify/websocket';
import { findGoal, watchGoal } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { EventPage, EventQuery, StreamQuery } from '@pawl/proto';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';
import { answers, GoalParams } from './schema.ts';

const STREAM_PAGE = 100;

export function eventRoutes(api: Api, context: Context): void {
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
    async ({ params, query: { type, limit, ...range } }) => {
      const goal = await findGoal(context, params.id);
      const items = await context.store.events.list(goal.id, { ...range, types: type, limit: limit + 1 });
      const hasMore = items.splice(limit).length > 0;
      return { items, next: (hasMore && items.at(-1)?.seq) || null };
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
    wsHandler(socket, { params, query, log }) {
      stream(context, socket, params.id, query.after).catch((err) => {
        if (socket.readyState === socket.OPEN) log.warn({ err }, 'stream failed');
        socket.close(1011);
      });
    },
  });
}

/**
 * Events are always read from Postgres, after the last one sent, so there can be no gap or repeat.
 * The next page is read only when the last is written out, so a client that stops reading holds one page at most.
 */
async function stream(context: Context, socket: WebSocket, goalId: string, from: number): Promise<void> {
  const connection = new AbortController();
  socket.once('close', () => connection.abort());
  const send = promisify<string, void>(socket.send.bind(socket));

  let after = from;
  for await (const news of watchGoal(context, goalId, connection.signal)) {
    for (let more = !news || news.lastSeq > after; more; ) {
      const page = await context.store.events.list(goalId, { after, limit: STREAM_PAGE });
      await Promise.all(page.map((event) => send(JSON.stringify(event))));
      after = page.at(-1)?.seq ?? after;
      more = page.length === STREAM_PAGE;
    }
  }
}

import { Goal, Problem, text } from '@pawl/proto';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';

export const GoalParams = z.object({ id: text(100).describe('An id, or a prefix that only one goal has.') });

export const answers = <Body extends z.ZodType>(body: Body) => ({ 200: body, default: Problem });

/** The schema of a route that acts on one goal, and returns it. */
export const onGoal = (summary: string) => ({ summary, params: GoalParams, response: answers(Goal) });

/** Aborts when the client goes away. */
export function whileConnected(reply: FastifyReply): AbortSignal {
  const connection = new AbortController();
  reply.raw.once('close', () => connection.abort());
  return connection.signal;
}

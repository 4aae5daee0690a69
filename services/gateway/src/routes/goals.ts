import { editGoal, findGoal, startGoal } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { Goal, GoalPage, GoalPatch, GoalQuery, PostedGoal, Problem, text } from '@pawl/proto';
import { viewOf } from '@pawl/rules';
import { z } from 'zod';
import type { Api } from '../gateway.ts';
import { answers, onGoal } from './schema.ts';

export function goalRoutes(api: Api, context: Context): void {
  const headers = z.looseObject({ 'idempotency-key': text(255).optional() });
  api.post(
    '/goals',
    {
      schema: {
        summary: 'Start a goal',
        'x-role': 'operator',
        headers,
        body: PostedGoal,
        response: { 201: Goal, default: Problem },
      },
    },
    async ({ user, access, body, headers }, reply) => {
      const { origin, ...request } = body;
      const goal = await startGoal(context, request, {
        owner: user,
        access,
        origin: { channel: origin?.channel ?? 'api', ref: null },
        idempotencyKey: headers['idempotency-key'],
      });
      return reply.code(201).header('location', `/v1/goals/${goal.id}`).send(viewOf(goal));
    },
  );

  api.get(
    '/goals',
    {
      schema: {
        summary: 'List goals, newest first',
        'x-role': 'viewer',
        querystring: GoalQuery,
        response: answers(GoalPage),
      },
    },
    async ({ query, access }) => {
      const { items, next } = await context.store.goals.list(query, access.workspaces);
      return { items: items.map(viewOf), next };
    },
  );

  api.get('/goals/:id', { schema: onGoal('Get a goal') }, async ({ params }) =>
    viewOf(await findGoal(context, params.id)),
  );

  api.patch(
    '/goals/:id',
    { schema: { ...onGoal('Edit a goal'), body: GoalPatch } },
    async ({ params, user, access, body }) =>
      viewOf(await editGoal(context, await findGoal(context, params.id), user, body, access)),
  );
}

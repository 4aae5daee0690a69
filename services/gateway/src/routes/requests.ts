import { askAndWait, findGoal, resumeGoal, say } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { NewMessage, Rejection, Resume } from '@pawl/proto';
import { type Request, viewOf } from '@pawl/rules';
import type { FastifyReply } from 'fastify';
import type { Api } from '../gateway.ts';
import { onGoal, whileConnected } from './schema.ts';

const WITHOUT_BODY = [
  ['pause', 'Pause a goal'],
  ['cancel', 'Cancel a goal, for good'],
  ['land', "Land the rounds that are waiting on the goal's branch"],
  ['recheck', 'Run the checks again, with no model call'],
] as const;

export function requestRoutes(api: Api, context: Context): void {
  const pass = async (http: { params: { id: string }; user: string }, reply: FastifyReply, request: Request) =>
    viewOf(
      await askAndWait(context, await findGoal(context, http.params.id), http.user, request, whileConnected(reply)),
    );

  for (const [type, summary] of WITHOUT_BODY) {
    api.post(`/goals/:id/${type}`, { schema: onGoal(summary) }, (http, reply) => pass(http, reply, { type }));
  }

  api.post('/goals/:id/accept', { schema: onGoal('Accept what is waiting for review') }, (http, reply) =>
    pass(http, reply, { type: 'accept', exceptHosts: context.team && http.access.role !== 'admin' }),
  );

  api.post(
    '/goals/:id/messages',
    { schema: { ...onGoal('Steer a goal, or answer it'), body: NewMessage } },
    async ({ params, user, body }) => viewOf(await say(context, await findGoal(context, params.id), user, body)),
  );

  api.post(
    '/goals/:id/reject',
    { schema: { ...onGoal('Reject what is waiting for review'), body: Rejection } },
    (http, reply) => pass(http, reply, { type: 'reject', reason: http.body.reason }),
  );

  api.post(
    '/goals/:id/resume',
    { schema: { ...onGoal('Resume a goal'), body: Resume.nullish() } },
    async ({ params, user, body }) =>
      viewOf(await resumeGoal(context, await findGoal(context, params.id), user, body ?? {})),
  );
}

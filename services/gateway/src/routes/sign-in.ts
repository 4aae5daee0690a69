/** How a browser gets its cookie. */
import type { Context } from '@pawl/jobs';
import { AuthMethods, LoginLink, Me, NewLoginLink, NewSession, Problem, text } from '@pawl/proto';
import { z } from 'zod';
import { type Caller, callerOf, type Doorkeeper, derivedFrom, INVALID_TOKEN, refuseStranger } from '../auth.ts';
import type { Api, GatewayOptions } from '../gateway.ts';
import { answers } from './schema.ts';

const SESSION_SECONDS = 30 * 86_400;
const LINK_SECONDS = 120;

const meOf = ({ user, role, workspaces }: Caller, { team }: GatewayOptions): Me => ({
  user,
  role,
  workspaces,
  team: team !== undefined,
});

export function signInRoutes(auth: Api, { store }: Context, options: GatewayOptions, door: Doorkeeper): void {
  const security: never[] = [];

  auth.get(
    '/methods',
    { schema: { summary: 'The ways to sign in, besides a token', security, response: answers(AuthMethods) } },
    async () => ({ oidc: options.team?.oidc !== undefined }),
  );

  auth.post(
    '/session',
    { schema: { summary: 'Sign a browser in with a token', security, body: NewSession, response: answers(Me) } },
    async ({ body }, reply) => {
      const caller = await door.byToken(body.token);
      if (!caller) return refuseStranger(reply, INVALID_TOKEN);
      await door.openSession(reply, caller, SESSION_SECONDS);
      return meOf(caller, options);
    },
  );

  auth.delete('/session', { schema: { summary: 'Sign a browser out', security } }, async (_request, reply) => {
    await door.closeSession(reply);
    return reply.code(204).send();
  });

  auth.get(
    '/link',
    { exposeHeadRoute: false, schema: { hide: true, querystring: z.object({ code: text(200) }) } },
    async ({ query }, reply) => {
      const link = await store.grants.redeem('link', query.code);
      if (!link) return refuseStranger(reply, 'This link has expired or been used. Run `pawl open` for a new one.');
      await door.openSession(reply, { ...link, id: link.parent }, SESSION_SECONDS);
      return reply.redirect(link.label ?? '/', 303);
    },
  );
}

export function callerRoutes(api: Api, { store }: Context, options: GatewayOptions): void {
  api.get(
    '/me',
    { schema: { summary: 'Who is asking, and what they may do', 'x-role': 'viewer', response: answers(Me) } },
    async (request) => meOf(callerOf(request), options),
  );

  api.post(
    '/login-links',
    {
      schema: {
        summary: "A link that signs one browser in, with the caller's rights",
        'x-role': 'viewer',
        body: NewLoginLink.nullish(),
        response: { 201: LoginLink, default: Problem },
      },
    },
    async (request, reply) => {
      const fields = derivedFrom(callerOf(request), LINK_SECONDS);
      const { secret } = await store.grants.issue({ ...fields, kind: 'link', label: request.body?.path });
      const base = options.team?.publicUrl ?? `${request.protocol}://${request.host}`;
      const url = new URL(`/auth/link?code=${secret}`, base).href;
      return reply.code(201).send({ url, expiresAt: fields.expiresAt.toISOString() });
    },
  );
}

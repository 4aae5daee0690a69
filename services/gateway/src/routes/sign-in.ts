/** How a browser gets its session. */
import type { Context } from '@pawl/jobs';
import { AuthMethods, LoginLink, Me, NewLoginLink, NewSession, Problem, Session } from '@pawl/proto';
import {
  bearerOf,
  type Caller,
  callerOf,
  type Doorkeeper,
  derivedFrom,
  INVALID_TOKEN,
  refuseStranger,
} from '../auth.ts';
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

/** The code is in the fragment, which reaches no proxy's log. The page trades it for a session. */
export async function issueLink({ store }: Context, caller: Caller, base: string, path?: string): Promise<LoginLink> {
  const fields = derivedFrom(caller, LINK_SECONDS);
  const { secret } = await store.grants.issue({ ...fields, kind: 'link', label: path });
  return { url: new URL(`/sign-in#${secret}`, base).href, expiresAt: fields.expiresAt.toISOString() };
}

export function signInRoutes(auth: Api, { store }: Context, options: GatewayOptions, door: Doorkeeper): void {
  const security: never[] = [];

  async function openSession(caller: Caller, path: string | null): Promise<Session> {
    const { secret } = await store.grants.issue({ ...derivedFrom(caller, SESSION_SECONDS), kind: 'session' });
    return { token: secret, path };
  }

  auth.get(
    '/methods',
    { schema: { summary: 'The ways to sign in, besides a token', security, response: answers(AuthMethods) } },
    async () => ({ oidc: options.team?.oidc !== undefined }),
  );

  auth.post(
    '/session',
    {
      schema: {
        summary: "Sign a browser in, with a token or a login link's code",
        security,
        body: NewSession,
        response: answers(Session),
      },
    },
    async ({ body }, reply) => {
      if ('token' in body) {
        const caller = await door(body.token);
        return caller ? openSession(caller, null) : refuseStranger(reply, INVALID_TOKEN);
      }
      const link = await store.grants.redeem('link', body.code);
      if (!link) return refuseStranger(reply, 'This link has expired or been used. Run `pawl open` for a new one.');
      return openSession({ ...link, id: link.parent }, link.label);
    },
  );

  auth.delete('/session', { schema: { summary: 'End the session that is asking' } }, async (request, reply) => {
    await store.grants.redeem('session', bearerOf(request) ?? '');
    return reply.code(204).send();
  });
}

export function callerRoutes(api: Api, context: Context, options: GatewayOptions): void {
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
      const base = options.team?.publicUrl ?? `${request.protocol}://${request.host}`;
      return reply.code(201).send(await issueLink(context, callerOf(request), base, request.body?.path));
    },
  );
}

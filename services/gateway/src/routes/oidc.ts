/** Signing in by OpenID Connect: for a browser, or through one for `pawl login`. */
import { hash, randomBytes } from 'node:crypto';
import type { Context } from '@pawl/jobs';
import { Fault, IssuedToken, LoginCode, NewLoginLink, Problem } from '@pawl/proto';
import { z } from 'zod';
import { derivedFrom, refuseStranger } from '../auth.ts';
import type { Api, TeamOptions } from '../gateway.ts';
import { connectProvider } from '../identity-provider.ts';
import { issueLink } from './sign-in.ts';
import { tokenOf } from './tokens.ts';

// A change of a person's groups counts from their next sign-in, so these bound how long the old ones last.
const SESSION_SECONDS = 12 * 3600;
const TOKEN_SECONDS = 7 * 86_400;
const CODE_SECONDS = 60;

const Wish = z.object({
  path: NewLoginLink.shape.path,
  port: z.coerce.number().int().min(1024).max(65_535).optional().describe('Where `pawl login` listens, on loopback.'),
  challenge: z.base64url().length(43).optional().describe('The SHA-256 of its verifier.'),
});
const Attempt = Wish.extend({ state: z.string(), verifier: z.string() });

const random = () => randomBytes(32).toString('base64url');

export function oidcRoutes(auth: Api, context: Context, team: TeamOptions): void {
  const { store } = context;
  if (!team.oidc) return;
  if (!team.publicUrl) throw new Fault('invalid', "OpenID Connect needs the gateway's public URL. Set it.");
  const callback = new URL('/auth/oidc/callback', team.publicUrl);
  const provider = connectProvider(team.oidc, callback, team);
  const secure = callback.protocol === 'https:';
  const cookie = secure ? '__Host-pawl_sign_in' : 'pawl_sign_in';
  // Lax, because the browser comes back from the provider's site.
  const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;

  auth.get(
    '/oidc',
    { schema: { summary: "Send a browser to the team's identity provider", security: [], querystring: Wish } },
    async ({ query }, reply) => {
      const attempt = { ...query, state: random(), verifier: random() };
      const location = await provider.authorizationUrl(attempt);
      return reply
        .setCookie(cookie, JSON.stringify(attempt), { ...attributes, signed: true, maxAge: 600 })
        .redirect(location);
    },
  );

  auth.get('/oidc/callback', { exposeHeadRoute: false, schema: { hide: true } }, async (request, reply) => {
    const signed = request.unsignCookie(request.cookies[cookie] ?? '');
    if (!signed.valid)
      return refuseStranger(reply, `No sign-in is under way in this browser. Start at ${callback.origin}.`);
    reply.clearCookie(cookie, attributes);
    const { path = '/', port, challenge, ...checks } = Attempt.parse(JSON.parse(signed.value));
    const caller = { ...(await provider.personAt(new URL(request.url, callback), checks)), id: null, root: null };

    if (port && challenge) {
      const { secret } = await store.grants.issue({ ...derivedFrom(caller, CODE_SECONDS), kind: 'code' }, challenge);
      return reply.redirect(`http://127.0.0.1:${port}/?code=${secret}`, 303);
    }
    // Nobody holds this grant. The browser's session is made from it, and so ends with it.
    const { grant } = await store.grants.issue({ ...derivedFrom(caller, SESSION_SECONDS), kind: 'session' });
    return reply.redirect((await issueLink(context, grant, callback.origin, path)).url, 303);
  });

  auth.post(
    '/token',
    {
      schema: {
        summary: 'Trade the code of a sign-in for a personal token',
        security: [],
        body: LoginCode,
        response: { 201: IssuedToken, default: Problem },
      },
    },
    async ({ body }, reply) => {
      const code = await store.grants.redeem('code', body.code + hash('sha256', body.verifier, 'base64url'));
      if (!code) return refuseStranger(reply, 'The code has expired or been used. Run `pawl login` again.');
      const fields = derivedFrom({ ...code, id: null }, TOKEN_SECONDS);
      const { grant, secret } = await store.grants.issue({ ...fields, kind: 'token', label: 'pawl login' });
      return reply.code(201).send({ ...tokenOf(grant), token: secret });
    },
  );
}

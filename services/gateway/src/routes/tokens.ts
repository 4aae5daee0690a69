import { findWorkspace } from '@pawl/goals';
import type { Context } from '@pawl/jobs';
import { Fault, IssuedToken, NewToken, PageQuery, Problem, Token, TokenPage, text } from '@pawl/proto';
import type { Grant } from '@pawl/store';
import { z } from 'zod';
import type { Api } from '../gateway.ts';
import { answers } from './schema.ts';

export const tokenOf = ({ id, user, role, workspaces, label, createdBy, createdAt, expiresAt }: Grant): Token => ({
  ...{ id, user, role, workspaces, label, createdBy },
  createdAt: createdAt.toISOString(),
  expiresAt: expiresAt?.toISOString() ?? null,
});

export function tokenRoutes(api: Api, context: Context): void {
  const { grants } = context.store;

  api.post(
    '/tokens',
    { schema: { summary: 'Make an API token', body: NewToken, response: { 201: IssuedToken, default: Problem } } },
    async ({ user, body: { expiresInSeconds, ...fields } }, reply) => {
      for (const name of fields.workspaces ?? []) await findWorkspace(context, name);
      const expiresAt = expiresInSeconds ? new Date(Date.now() + expiresInSeconds * 1000) : null;
      const { grant, secret } = await grants.issue({ ...fields, kind: 'token', createdBy: user, expiresAt });
      return reply.code(201).send({ ...tokenOf(grant), token: secret });
    },
  );

  api.get(
    '/tokens',
    { schema: { summary: 'List API tokens', querystring: PageQuery, response: answers(TokenPage) } },
    async ({ query }) => {
      const { items, next } = await grants.tokens(query);
      return { items: items.map(tokenOf), next };
    },
  );

  api.delete(
    '/tokens/:id',
    {
      schema: {
        summary: 'Revoke a token, and end its sessions and WebSockets',
        params: z.object({ id: text(100) }),
        response: answers(Token),
      },
    },
    async ({ params }) => {
      const revoked = await grants.revoke(params.id);
      // The id is not repeated, in case it is the token itself.
      if (!revoked) throw new Fault('not_found', 'There is no token with that id. `pawl token list` shows them all.');
      return tokenOf(revoked);
    },
  );
}

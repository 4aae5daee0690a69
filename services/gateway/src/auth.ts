/**
 * Who is asking. Every hook here runs before a body is read or a WebSocket is upgraded.
 * No cookie proves anyone: a browser sends a cookie to every port of its host, and so to other servers.
 */

import { hash } from 'node:crypto';
import type { Context } from '@pawl/jobs';
import { type Access, type Person, SOCKET_PROTOCOL } from '@pawl/proto';
import type { Grant } from '@pawl/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Api, GatewayOptions } from './gateway.ts';
import { sendProblem } from './problem.ts';
import { isSameSecret } from './secret.ts';

/** A person, and what proved them: a stored grant, the server's own token, or a grant made from that. */
export interface Caller extends Person {
  id: string | null;
  root: string | null;
}

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
    /** The caller's name. This and `access` are for routes under /v1, which always have a caller. */
    readonly user: string;
    readonly access: Access;
  }
}

export type Doorkeeper = ReturnType<typeof createDoorkeeper>;

/** A team's sessions end when its token is replaced. A local server's outlast it, as it has a new one at each start. */
export const rootOf = ({ token, team }: GatewayOptions): string =>
  team ? hash('sha256', hash('sha256', token, 'buffer')).slice(0, 16) : 'local';

export function createDoorkeeper({ store }: Context, options: GatewayOptions) {
  const { token, user } = options;

  const root = rootOf(options);
  const current = (grant?: Grant) => (grant && (grant.root ?? root) === root ? grant : null);

  /** A browser's session is a token too. */
  return async (given: string): Promise<Caller | null> => {
    if (isSameSecret(given, token)) return { user, role: 'admin', workspaces: null, id: null, root };
    return current((await store.grants.find('token', given)) ?? (await store.grants.find('session', given)));
  };
}

/** The fields of a grant that has a caller's rights, and ends when the caller's own proof does, if not before. */
export function derivedFrom({ user, role, workspaces, id, root }: Caller, seconds: number) {
  const expiresAt = new Date(Date.now() + seconds * 1000);
  return { user, role, workspaces, parent: id, root, createdBy: user, expiresAt };
}

export function callerOf({ caller }: FastifyRequest): Caller {
  if (!caller) throw new Error('A route outside /v1 asked who is calling.');
  return caller;
}

export function identify(api: Api, door: Doorkeeper): void {
  api.decorateRequest('caller', null);
  api.decorateRequest('user', {
    getter() {
      return callerOf(this).user;
    },
  });
  api.decorateRequest('access', {
    getter() {
      return callerOf(this);
    },
  });
  api.addHook('onRequest', async (request) => {
    const token = bearerOf(request);
    if (token) request.caller = await door(token);
  });
}

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  const offered = headers['sec-websocket-protocol']?.split(',').map((protocol) => protocol.trim());
  const encoded = offered?.find((protocol) => protocol.startsWith(SOCKET_PROTOCOL.bearer));
  if (encoded) return Buffer.from(encoded.slice(SOCKET_PROTOCOL.bearer.length), 'base64url').toString();
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export const refuseStranger = (reply: FastifyReply, detail: string): FastifyReply =>
  sendProblem(reply.header('www-authenticate', 'Bearer'), 401, detail);

export const INVALID_TOKEN = 'The token is not valid. It may have expired or been revoked.';

export function requireCaller(api: Api): void {
  api.addHook('onRequest', async ({ caller, headers }, reply) => {
    if (caller) return undefined;
    const missing = 'Send a token in the header `Authorization: Bearer TOKEN`, or sign in.';
    return refuseStranger(reply, headers.authorization ? INVALID_TOKEN : missing);
  });
}

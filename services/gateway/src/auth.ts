import { hash, timingSafeEqual } from 'node:crypto';
import { Fault } from '@pawl/proto';
import type { Api, GatewayOptions } from './gateway.ts';
import { sendProblem } from './problem.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Who is asking. */
    user: string;
  }
}

const LOOPBACK = new Set(['127.0.0.1', 'localhost', '[::1]']);

/** A web page can make a browser call loopback, directly or by rebinding its own name. Neither gets an answer. */
export function refuseForeignOrigins(app: Api): void {
  app.addHook('onRequest', async ({ hostname, host, headers: { origin } }) => {
    if (!LOOPBACK.has(hostname.toLowerCase())) {
      throw new Fault('forbidden', 'This server answers only to localhost and 127.0.0.1.');
    }
    if (origin !== undefined && origin !== `http://${host}`) {
      throw new Fault('forbidden', 'This server does not answer pages from another origin.');
    }
  });
}

const digest = (token: string) => hash('sha256', token, 'buffer');

/** It runs before a body is read or a WebSocket is upgraded. */
export function authenticate(api: Api, { token, user }: GatewayOptions): void {
  const expected = digest(token);
  api.decorateRequest('user', user);
  api.addHook('onRequest', async (request, reply) => {
    const given = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (given && timingSafeEqual(digest(given), expected)) return undefined;
    const detail = given ? 'The token is not valid.' : 'Send a token in the header `Authorization: Bearer TOKEN`.';
    return sendProblem(reply.header('www-authenticate', 'Bearer'), 401, detail);
  });
}

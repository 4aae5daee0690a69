/** Routes for other services' webhooks, whose only proof of the sender is a signature of the very bytes that were sent. */
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Api } from './gateway.ts';

export interface Hook {
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Anyone can send a body of `maxBytes`, since it must be read before its signature can be checked. */
export async function serveSigned(
  app: Api,
  path: string,
  maxBytes: number,
  answer: (hook: Hook, reply: FastifyReply) => Promise<unknown>,
): Promise<void> {
  await app.register(async (api: Api) => {
    api.removeAllContentTypeParsers();
    api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    const options = { bodyLimit: maxBytes, schema: { hide: true } };
    api.post<{ Body?: Buffer }>(path, options, ({ headers, body = Buffer.of() }, reply) =>
      answer({ headers, body }, reply),
    );
  });
}

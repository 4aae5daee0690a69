/** MCP over HTTP. Its tools call this same gateway's API, in memory, with the token that the agent sent. */
import { createClient, type Send } from '@pawl/client';
import type { InjectOptions } from 'fastify';
import { bearerOf, requireCaller } from '../auth.ts';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';

const ITSELF = 'http://localhost';

export async function mcpRoutes(api: Api): Promise<void> {
  const send: Send = async ({ pathname, search }, init) => {
    const { statusCode, rawPayload } = await api.inject({ ...(init as InjectOptions), url: pathname + search });
    return { status: statusCode, arrayBuffer: async () => new Uint8Array(rawPayload).buffer };
  };
  const schema = { hide: true };
  requireCaller(api);

  api.post('/mcp', { schema }, async (request) => {
    const { answerOverHttp } = await import('@pawl/mcp');
    const client = createClient({ url: ITSELF, token: bearerOf(request) }, send);
    const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]);
    const message = new Request(`${ITSELF}/mcp`, { method: 'POST', headers });
    return answerOverHttp({ version: '1', connect: async () => client }, message, request.body);
  });

  // This is how the protocol says that there is no session, and no stream to listen to.
  api.route({
    method: ['GET', 'DELETE'],
    url: '/mcp',
    schema,
    handler: (_request, reply) => sendProblem(reply.header('allow', 'POST'), 405, 'Send MCP messages by POST.'),
  });
}

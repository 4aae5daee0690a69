import rateLimit from '@fastify/rate-limit';
import { LIMITS } from '@pawl/proto';
import type { Api, GatewayOptions } from './gateway.ts';
import { sendProblem } from './problem.ts';

/** Callers are counted apart from their address, so that a stranger behind the same proxy cannot lock them out. */
export async function limitRates(api: Api, { team }: GatewayOptions): Promise<void> {
  const max = team ? (team.requestsPerMinute ?? LIMITS.teamRequestsPerMinute) : LIMITS.localRequestsPerMinute;
  await api.register(rateLimit, { global: false, timeWindow: 60_000 });
  const byAddress = api.createRateLimit({ max: Math.min(LIMITS.strangerRequestsPerMinute, max) });
  const byCaller = api.createRateLimit({ max, keyGenerator: ({ user }) => user });
  api.addHook('onRequest', async (request, reply) => {
    const count = await (request.caller ? byCaller : byAddress)(request);
    if (count.isAllowed || !count.isExceeded) return undefined;
    const detail = `More than ${count.max} requests in a minute. Try again in ${count.ttlInSeconds} seconds.`;
    return sendProblem(reply.header('retry-after', count.ttlInSeconds), 429, detail);
  });
}

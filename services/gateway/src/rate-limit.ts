import rateLimit from '@fastify/rate-limit';
import type { Api, TeamOptions } from './gateway.ts';
import { sendProblem } from './problem.ts';

const STRANGER_PER_MINUTE = 120;

/** Callers are counted apart from their address, so that a stranger behind the same proxy cannot lock them out. */
export async function limitRates(api: Api, { requestsPerMinute = 12_000 }: TeamOptions): Promise<void> {
  await api.register(rateLimit, { global: false, timeWindow: 60_000 });
  const byAddress = api.createRateLimit({ max: Math.min(STRANGER_PER_MINUTE, requestsPerMinute) });
  const byCaller = api.createRateLimit({ max: requestsPerMinute, keyGenerator: ({ user }) => user });
  api.addHook('onRequest', async (request, reply) => {
    const count = await (request.caller ? byCaller : byAddress)(request);
    if (count.isAllowed || !count.isExceeded) return undefined;
    const detail = `More than ${count.max} requests in a minute. Try again in ${count.ttlInSeconds} seconds.`;
    return sendProblem(reply.header('retry-after', count.ttlInSeconds), 429, detail);
  });
}

import type { Context } from '@pawl/jobs';
import { Fault, Health, messageOf } from '@pawl/proto';
import { METRICS_TYPE, scrapeMetrics } from '@pawl/telemetry';
import type { Api } from '../gateway.ts';
import { answers } from './schema.ts';

/** These need no token, and say nothing about any goal. */
export function probeRoutes(app: Api, { store }: Context): void {
  app.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger());
  app.get('/healthz', { schema: { summary: 'The process is alive', security: [] } }, async () => ({ ok: true }));
  app.get('/metrics', { schema: { summary: 'Prometheus metrics', security: [] } }, async ({ headers }, reply) => {
    // Prometheus asks a pod directly. Whatever came through an Ingress is from outside.
    if (headers['x-forwarded-for'] || headers.forwarded)
      throw new Fault('not_found', 'Metrics are not served through a proxy.');
    return reply.type(METRICS_TYPE).send(await scrapeMetrics());
  });
  app.get('/readyz', { schema: { summary: 'The database answers', security: [] } }, async () => {
    await store.ping().catch((cause) => {
      throw new Fault('transient', 'The database does not answer.', { cause });
    });
    return { ok: true };
  });
}

export function healthRoutes(api: Api, { store, runtimes, team }: Context): void {
  api.get(
    '/health',
    { schema: { summary: 'Whether goals can run here', 'x-role': 'viewer', response: answers(Health) } },
    async () => ({
      database: store.engine,
      sandbox: team
        ? { ok: true, detail: 'checked as each one starts' }
        : await runtimes.pick('auto').then(
            ({ name }) => ({ ok: true, detail: name }),
            (error) => ({ ok: false, detail: messageOf(error) }),
          ),
    }),
  );
}

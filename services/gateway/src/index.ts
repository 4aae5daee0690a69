import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import type { Context, Service } from '@pawl/jobs';
import { Fault, LIMITS } from '@pawl/proto';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { jsonSchemaTransform, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { authenticate, refuseForeignOrigins } from './auth.ts';
import type { Api, GatewayOptions } from './gateway.ts';
import { answerWithProblems } from './problem.ts';
import { eventRoutes } from './routes/events.ts';
import { goalRoutes } from './routes/goals.ts';
import { healthRoutes, probeRoutes } from './routes/health.ts';
import { requestRoutes } from './routes/requests.ts';
import { resultRoutes } from './routes/results.ts';
import { workspaceRoutes } from './routes/workspaces.ts';

export type { GatewayOptions, TeamOptions } from './gateway.ts';

export interface Gateway extends Service {
  url: string;
}

export async function startGateway(context: Context, options: GatewayOptions): Promise<Gateway> {
  const app: Api = Fastify({
    loggerInstance: context.log.child({}, { level: 'warn' }) as FastifyBaseLogger,
    bodyLimit: LIMITS.requestBytes,
    forceCloseConnections: true,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // Replies are typed at compile time. Their schemas are for the OpenAPI document.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  answerWithProblems(app);

  await app.register(websocket, { options: { maxPayload: 1024 } });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pawl', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
  });
  refuseForeignOrigins(app);
  probeRoutes(app, context);
  await app.register(
    async (v1: Api) => {
      authenticate(v1, options);
      for (const routes of [workspaceRoutes, goalRoutes, requestRoutes, resultRoutes, eventRoutes, healthRoutes])
        routes(v1, context);
    },
    { prefix: '/v1' },
  );

  const url = await app.listen({ host: '127.0.0.1', port: options.port }).catch((cause) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Fault('invalid', `Port ${options.port} is in use. Choose another with --port, or 0 for a free one.`, {
      cause,
    });
  });
  return { url, stop: () => app.close() };
}

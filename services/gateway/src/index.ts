import { networkInterfaces } from 'node:os';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import type { Context, Service } from '@pawl/jobs';
import { Fault, LIMITS, SOCKET_PROTOCOL } from '@pawl/proto';
import { ChannelName } from '@pawl/proto/chat';
import Fastify, { type FastifyBaseLogger } from 'fastify';
import { jsonSchemaTransform, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { authorize } from './access.ts';
import { createDoorkeeper, identify, requireCaller, rootOf } from './auth.ts';
import { keepDeclared } from './declared.ts';
import type { Api, GatewayOptions } from './gateway.ts';
import { limitJson } from './json-limits.ts';
import { refuseForeignOrigins } from './origins.ts';
import { answerWithProblems } from './problem.ts';
import { servePullRequests } from './pull-requests/index.ts';
import { limitRates } from './rate-limit.ts';
import { changeRoutes } from './routes/changes.ts';
import { eventRoutes } from './routes/events.ts';
import { goalRoutes } from './routes/goals.ts';
import { healthRoutes, probeRoutes } from './routes/health.ts';
import { mcpRoutes } from './routes/mcp.ts';
import { oidcRoutes } from './routes/oidc.ts';
import { requestRoutes } from './routes/requests.ts';
import { resultRoutes } from './routes/results.ts';
import { scheduleRoutes } from './routes/schedules.ts';
import { callerRoutes, signInRoutes } from './routes/sign-in.ts';
import { spendingRoutes } from './routes/spending.ts';
import { tokenRoutes } from './routes/tokens.ts';
import { workspaceRoutes } from './routes/workspaces.ts';
import { declareSchedules } from './schedules/add.ts';
import { keepFiring } from './schedules/fire.ts';
import { endRevokedSockets, limitSockets } from './sockets.ts';
import { serveWebApp } from './web.ts';
import { sendWebhooks } from './webhooks/index.ts';

export type { GatewayOptions } from './gateway.ts';

const V1_ROUTES = [
  callerRoutes,
  workspaceRoutes,
  goalRoutes,
  requestRoutes,
  resultRoutes,
  eventRoutes,
  changeRoutes,
  scheduleRoutes,
  tokenRoutes,
  spendingRoutes,
  healthRoutes,
];

export interface Gateway extends Service {
  url: string;
}

export async function startGateway(context: Context, options: GatewayOptions): Promise<Gateway> {
  const { team } = options;
  if (team && !context.team) throw new Error("A team's gateway was started without a team's context.");
  const app: Api = Fastify({
    loggerInstance: context.log.child({}, { level: 'warn' }) as FastifyBaseLogger,
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: LIMITS.requestSeconds * 1000,
    forceCloseConnections: true,
    // An ingress tells the caller's address, which decides only whose rate limit a stranger uses.
    trustProxy: team ? ['loopback', 'uniquelocal'] : false,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // Replies are typed at compile time. Their schemas are for the OpenAPI document.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  answerWithProblems(app);
  limitJson(app);

  // The web app sets its own content security policy.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: "'none'", frameAncestors: "'none'" } },
    strictTransportSecurity: team ? { includeSubDomains: false } : false,
  });
  await app.register(cookie, { secret: options.token });
  await app.register(websocket, {
    options: {
      maxPayload: LIMITS.socketMessageBytes,
      autoPong: false,
      // Left to itself, it would send back whichever protocol came first, even the token.
      handleProtocols: (offered) => offered.has(SOCKET_PROTOCOL.name) && SOCKET_PROTOCOL.name,
    },
  });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pawl', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
  });
  refuseForeignOrigins(app, options);
  probeRoutes(app, context);
  await app.register(serveWebApp);
  await app.register((api: Api) => callersApi(api, context, options));
  if (team) await keepDeclared(app, context, team);
  if (team) await declareSchedules(context, team.schedules ?? [], options.user);
  keepFiring(app, context, rootOf(options));
  if (ChannelName.options.some((name) => context.integrations?.[name])) {
    await (await import('./chat/index.ts')).serveChat(app, context, options);
  }
  await sendWebhooks(app, context, options);
  await servePullRequests(app, context);

  const url = await app.listen({ host: team ? everyAddress() : '127.0.0.1', port: options.port }).catch((cause) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Fault('invalid', `Port ${options.port} is in use. Choose another with --port, or 0 for a free one.`, {
      cause,
    });
  });
  return { url, stop: () => app.close() };
}

/** All that depends on who is asking. */
async function callersApi(api: Api, context: Context, options: GatewayOptions): Promise<void> {
  const door = createDoorkeeper(context, options);
  api.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  identify(api, door);
  await limitRates(api, options);
  limitSockets(api);
  endRevokedSockets(api, context);

  await api.register(
    async (auth: Api) => {
      signInRoutes(auth, context, options, door);
      if (options.team) oidcRoutes(auth, context, options.team);
    },
    { prefix: '/auth' },
  );
  await api.register(
    async (v1: Api) => {
      requireCaller(v1);
      authorize(v1, context);
      for (const routes of V1_ROUTES) routes(v1, context, options);
    },
    { prefix: '/v1' },
  );
  await api.register(mcpRoutes);
}

/** `::` takes IPv4 too, but cannot be bound where IPv6 is switched off. */
function everyAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.some((address) => address?.family === 'IPv6') ? '::' : '0.0.0.0';
}

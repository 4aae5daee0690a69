/** One service of a team's server, on Postgres and NATS. It is the same code that `serve.ts` runs in one process. */
import { once } from 'node:events';
import { join } from 'node:path';
import type { ServiceOptions } from '@pawl/cli';
import { createMirrors } from '@pawl/git';
import type { Context, Service } from '@pawl/jobs';
import { Fault, KubernetesSandboxes } from '@pawl/proto';
import { GatewaySettings } from '@pawl/proto/deployment';
import { GoalRunOptions } from '@pawl/proto/goal-run';
import { createCaches, createRuntimes } from '@pawl/sandbox';
import { openStore } from '@pawl/store';
import { watchProcess } from '@pawl/telemetry';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import { z } from 'zod';
import { openBus, startTracing } from './connect.ts';
import { Capacity, DatabaseUrl, json, NatsUrl, readVariables, TranscriptDays } from './environment.ts';
import { createLog } from './log.ts';
import { startProbes } from './probes.ts';
import { teamModels } from './team-models.ts';
import { startUpkeep } from './upkeep.ts';

/** Postgres and NATS may be starting too, and a container that exits is restarted ever more slowly. */
const PATIENCE_MS = 120_000;

const Secret = z.string('must be set').trim().min(32, 'must be at least 32 random characters');

/** The proxy is what sandboxes can reach, so it is trusted with this and not with `PAWL_SECRET`. */
const ticketSecret = () => readVariables(process.env, { PAWL_TICKET_SECRET: Secret }).PAWL_TICKET_SECRET;

interface Host extends ServiceOptions {
  log: Logger;
  /** What is put here is stopped in reverse order, so jobs are released while the store and the bus are still open. */
  stack: AsyncDisposableStack;
}

export async function serveOne(options: ServiceOptions): Promise<void> {
  const { service, signal } = options;
  const log = createLog().child({ service });
  await using stack = new AsyncDisposableStack();
  watchProcess();
  await startTracing(stack, `pawl-${service}`);
  try {
    const listener = await STARTS[service]({ ...options, log, stack });
    stack.defer(listener.stop);
    log.info({ url: listener.url }, 'started');
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  if (!signal.aborted) await once(signal, 'abort');
  log.info('stopping');
}

/** Each returns what listens on the port. A service's code is loaded only in its own process. */
const STARTS: Record<Host['service'], (host: Host) => Promise<Service & { url: string }>> = {
  async gateway(host) {
    const variables = readVariables(process.env, {
      PAWL_ADMIN_TOKEN: Secret,
      PAWL_TEAM: json(GatewaySettings).default({}),
      PAWL_OIDC_CLIENT_SECRET: z.string().trim().optional(),
    });
    const { PAWL_ADMIN_TOKEN: token, PAWL_TEAM: team, PAWL_OIDC_CLIENT_SECRET: clientSecret } = variables;
    const oidc = team.oidc && { ...team.oidc, clientSecret };
    const { startGateway } = await import('@pawl/gateway');
    const options = { port: host.port, token, user: 'admin' };
    const context = { ...(await connect(host)), integrations: team.integrations ?? {} };
    return startGateway(context, { ...options, team: { ...team, oidc } });
  },

  async controller(host) {
    const { PAWL_CAPACITY: capacity, PAWL_GOAL_RUNS: goalRuns } = readVariables(process.env, {
      PAWL_CAPACITY: Capacity,
      PAWL_GOAL_RUNS: json(GoalRunOptions).optional(),
    });
    const { startController } = await import('@pawl/controller');
    return work(host, (context) => startController(context, { capacity, goalRuns }));
  },

  verifier: async (host) => work(host, (await import('@pawl/verifier')).startVerifier),

  judge: async (host) => work(host, (await import('@pawl/judge')).startJudge),

  async proxy({ port, stack }) {
    const { startProxyService } = await import('@pawl/proxy');
    stack.defer((await startProxyService({ secret: ticketSecret() })).stop);
    return startProbes(port, async () => {});
  },
};

async function work(host: Host, start: (context: Context) => Promise<Service>) {
  const context = await connect(host);
  host.stack.defer((await start(context)).stop);
  return startProbes(host.port, context.store.ping);
}

async function connect({ service, home, signal, log, stack }: Host): Promise<Context> {
  const variables = readVariables(process.env, {
    PAWL_SECRET: Secret,
    PAWL_DATABASE_URL: DatabaseUrl,
    PAWL_NATS_URL: NatsUrl,
    PAWL_KUBERNETES: json(KubernetesSandboxes).optional(),
    PAWL_TRANSCRIPT_DAYS: TranscriptDays,
  });
  const {
    PAWL_SECRET: secret,
    PAWL_DATABASE_URL: url,
    PAWL_NATS_URL: natsUrl,
    PAWL_KUBERNETES: kubernetes,
  } = variables;
  const models = teamModels(process.env, service === 'controller' || service === 'judge');

  const own = <Opened extends { close(): Promise<void> }>(opened: Opened) => stack.adopt(opened, () => opened.close());
  const patiently = <Opened>(open: () => Promise<Opened>) =>
    pRetry(open, {
      signal,
      retries: Number.POSITIVE_INFINITY,
      maxRetryTime: PATIENCE_MS,
      maxTimeout: 2000,
      shouldRetry: ({ error }) => error instanceof Fault && error.cause !== undefined,
      onFailedAttempt: ({ error }) => log.warn(error.message),
    });

  const context = {
    store: own(await patiently(() => openStore({ url }, secret))),
    bus: own(await patiently(() => openBus(natsUrl, secret, log))),
    runtimes: own(
      createRuntimes({ dataDir: home, kubernetes: kubernetes && { ...kubernetes, ticketSecret: ticketSecret() } }),
    ),
    mirrors: createMirrors(join(home, 'mirrors')),
    caches: createCaches(join(home, 'caches')),
    log,
    ...models,
  };
  stack.defer(startUpkeep(context, service === 'controller' ? variables.PAWL_TRANSCRIPT_DAYS : undefined).stop);
  return context;
}

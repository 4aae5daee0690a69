/** Replicas of each service, with all that they depend on. */
import { createWriteStream, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@pawl/client';
import { onTestFinished } from 'vitest';
import { startNats } from '../nats.ts';
import { mountDisk } from './disk.ts';
import { serveModel, serveRemote, serveWebhook } from './outside.ts';
import { NOTIFIED } from './plan.ts';
import { startPostgres } from './postgres.ts';
import { relayNats } from './relay.ts';
import { superviseReplica } from './replica.ts';

export const ROOT = join(import.meta.dirname, '../..');
const LOGS = join(ROOT, 'node_modules/.cache/pawl');
const SERVICES = ['gateway', 'controller', 'verifier', 'judge'];
const TOKEN = 'an-admin-token-of-some-32-characters';

/** How many goals are under way at a time. */
export const WIDTH = 24;

export async function startWorld({ program = join(ROOT, 'bin/pawl.js'), remotes = 1, replicas = 2 } = {}) {
  const over = new AbortController();
  const disk = mountDisk(512);
  mkdirSync(LOGS, { recursive: true });
  const logFile = createWriteStream(join(LOGS, `faults-${process.pid}.log`));

  const world = {
    disk,
    logPath: logFile.path,
    log: (line) => logFile.write(`${new Date().toISOString()} ${line}\n`),
    wait: (ms) => sleep(ms, undefined, { signal: over.signal }),
    signal: over.signal,
    goals: [],
    goalWithId: (id) => world.goals.find((goal) => goal.id === id),
    /** Called at each moment of each goal. */
    reach: (_goal, _moment) => {},
    /** Each turns the delays of a message's copies into others. */
    mischief: new Set(),

    /** The replica of a service that last wrote to a goal. */
    holder: (goal, service) => goal.writers[service] ?? world.replicas.find((each) => each.service === service),

    /** Asks a gateway that is up, and asks again until one answers, as any careful client does. */
    async ask(request, goal) {
      for (let tries = 0; ; tries++) {
        const gateways = world.replicas.filter(({ service, url }) => service === 'gateway' && url);
        const gateway = gateways[(tries + (goal?.number ?? 0)) % gateways.length];
        if (gateway && goal) goal.writers.gateway = gateway;
        try {
          if (gateway) return await request(createClient({ url: gateway.url, token: TOKEN }));
        } catch (error) {
          if (error.kind !== 'transient') throw error;
        }
        await world.wait(250);
      }
    },
  };

  async function noticeClaim(goal) {
    const [row] = await world.postgres.sql`select job from goals where id = ${goal.id} and state->>'leased' = 'true'`;
    if (row) world.reach(goal, row.job);
  }

  function route(replica, channel, goalId) {
    const goal = channel === 'news' && replica.service !== 'gateway' && world.goalWithId(goalId);
    if (goal) goal.writers[replica.service] = replica;
    // A moment that passes while Postgres is down is missed.
    if (goal?.faults?.some(({ struck }) => !struck)) noticeClaim(goal).catch(() => {});
    return [...world.mischief].reduce((delays, change) => change(delays), [0]);
  }

  const goalNamed = (name) => world.goals.find((goal) => goal.name === name);
  const onPush = (id) => world.goalWithId(id) && world.reach(world.goalWithId(id), 'pushed');
  function onHeard(id, sender) {
    const goal = world.goalWithId(id);
    if (!goal) return;
    goal.writers.gateway = world.replicas.find(({ name }) => name === sender);
    world.reach(goal, 'notified');
  }
  [world.postgres, world.nats, world.webhook, world.model, ...world.remotes] = await Promise.all([
    startPostgres(),
    startNats(),
    serveWebhook(onHeard),
    serveModel(goalNamed, (goal, moment) => world.reach(goal, moment)),
    ...Array.from({ length: remotes }, (_, n) => serveRemote(`team-${n}`, onPush)),
  ]);

  const env = {
    PAWL_SECRET: 's'.repeat(32),
    PAWL_ADMIN_TOKEN: TOKEN,
    WEBHOOK_SECRET: 'w'.repeat(32),
    PAWL_CAPACITY: String(WIDTH - 4),
    PAWL_DATABASE_URL: world.postgres.url,
    PAWL_MODEL: 'openai-compatible/scripted',
    PAWL_BASE_URL: world.model.url,
    PAWL_API_KEY: 'sk-scripted-key',
  };
  async function startReplica(service, n) {
    const PAWL_NATS_URL = await relayNats(world.nats.url, (channel, goalId) => route(replica, channel, goalId));
    const place = { name: `${service}-${n}`, disk: disk.path, log: world.log };
    const url = `${world.webhook.url}/${place.name}`;
    const webhooks = [{ name: 'all', url, events: NOTIFIED, secret: { env: 'WEBHOOK_SECRET' } }];
    const PAWL_TEAM = JSON.stringify({ allowHttp: true, integrations: { webhooks } });
    const replica = superviseReplica({ program, service, ...place, env: { ...env, PAWL_NATS_URL, PAWL_TEAM } });
    return replica;
  }
  world.replicas = await Promise.all(
    SERVICES.flatMap((service) => Array.from({ length: replicas }, (_, n) => startReplica(service, n + 1))),
  );
  onTestFinished(async () => {
    over.abort();
    await Promise.all(world.replicas.map((replica) => replica.retire()));
  });

  await allReady(world);
  for (const { workspace } of world.remotes) await world.ask((api) => api.createWorkspace(workspace));
  return world;
}

export async function allReady({ replicas, wait }) {
  while (!replicas.every(({ url }) => url)) {
    const crash = replicas.find(({ crashes }) => crashes.length > 3)?.crashes.at(-1);
    if (crash) throw new Error(`A replica cannot start. ${crash}`);
    await wait(50);
  }
}

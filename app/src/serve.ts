/** All four services in one process, for one user, on the data in one folder. */
import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readSavedModels } from '@pawl/cli/saved-models';
import { createMirrors } from '@pawl/git';
import { type Context, changeGoal } from '@pawl/jobs';
import type { ServerFile } from '@pawl/proto';
import { createCaches, createRuntimes } from '@pawl/sandbox';
import { openStore } from '@pawl/store';
import { keepAwake } from './awake.ts';
import { openBus, startTracing } from './connect.ts';
import { readEnvironment } from './environment.ts';
import { homeSecret, lockHome, writePrivate } from './home.ts';
import { readIntegrations } from './integrations.ts';
import { createLog } from './log.ts';
import { startUpkeep } from './upkeep.ts';

export interface Server {
  url: string;
  token: string;
  close(): Promise<void>;
}

export async function serve({ home, port }: { home: string; port: number }): Promise<Server> {
  const { databaseUrl, natsUrl, capacity, transcriptDays, models, user } = readEnvironment(process.env);
  const integrations = await readIntegrations(home);
  await using stack = new AsyncDisposableStack();
  stack.use(await lockHome(home));

  const location = databaseUrl ? { url: databaseUrl } : { directory: join(home, 'database') };
  const runtimes = stack.adopt(createRuntimes({ dataDir: home }), (each) => each.close());
  // Tried while the database starts. If it fails, the first goal will say why.
  runtimes.pick('auto').catch(() => {});
  await startTracing(stack, 'pawl');
  const secret = await homeSecret(home);
  const log = createLog();
  // The services' code is loaded while the database starts.
  const [store, { startVerifier }, { startJudge }, { startController }, { startGateway }] = await Promise.all([
    openStore(location, secret).then((opened) => stack.adopt(opened, (each) => each.close())),
    import('@pawl/verifier'),
    import('@pawl/judge'),
    import('@pawl/controller'),
    import('@pawl/gateway'),
  ]);
  const bus = stack.adopt(await openBus(natsUrl, secret, log), (each) => each.close());
  const context: Context = {
    store,
    bus,
    runtimes,
    // What `pawl init` saves counts at once, for goals that start from the browser or the API.
    get models() {
      return models ?? readSavedModels();
    },
    mirrors: createMirrors(join(home, 'mirrors')),
    caches: createCaches(join(home, 'caches')),
    log,
    integrations,
  };

  // Only the holder of the lock can open the embedded database, so any lease in it is a dead server's.
  if (!databaseUrl) await expireLeases(context);
  for (const start of [startVerifier, startJudge, (each: Context) => startController(each, { capacity })]) {
    stack.adopt(await start(context), (service) => service.stop());
  }
  stack.defer(keepAwake(context).stop);
  stack.defer(startUpkeep(context, transcriptDays).stop);
  const token = randomBytes(32).toString('base64url');
  const { url } = stack.adopt(await startGateway(context, { port, token, user }), (gateway) => gateway.stop());

  const serverFile = join(home, 'server.json');
  await writePrivate(serverFile, JSON.stringify({ url, token, pid: process.pid } satisfies ServerFile));
  stack.defer(() => rm(serverFile, { force: true }));

  const running = stack.move();
  return { url, token, close: () => running.disposeAsync() };
}

async function expireLeases(context: Context): Promise<void> {
  for (const { id } of await context.store.queue.due(Number.MAX_SAFE_INTEGER)) {
    await changeGoal(context, id, [{ from: 'scheduler', name: 'controller', order: { type: 'expire' } }]);
  }
}

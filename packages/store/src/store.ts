import { causeOf, Fault, messageOf } from '@pawl/proto';
import { createSeal } from '@pawl/seal';
import { sql } from 'drizzle-orm';
import { baselineTable } from './baselines.ts';
import { blobTable } from './blobs.ts';
import { ceilingTable } from './ceilings.ts';
import { type Connection, connectServer, databaseOf } from './connection.ts';
import { connectEmbedded } from './embedded.ts';
import { eventTable } from './events.ts';
import { followerTable } from './followers.ts';
import { goalTable } from './goals.ts';
import { grantTable } from './grants.ts';
import { inboxTable } from './inbox.ts';
import { indexGoalTexts } from './list-goals.ts';
import { migrate } from './migrate.ts';
import { overview } from './overview.ts';
import { pruneTranscripts } from './prune.ts';
import { queue } from './queue.ts';
import { scheduleTable } from './schedules.ts';
import { usageIn } from './usage.ts';
import { workspaceTable } from './workspaces.ts';

export type StoreLocation = { url: string } | { directory: string };

export type Store = Awaited<ReturnType<typeof openStore>>;

/** `secret` encrypts the keys and credentials that the store holds. */
export async function openStore(location: StoreLocation, secret: string) {
  const connection = 'url' in location ? await openServer(location.url) : await openEmbedded(location.directory);
  const db = databaseOf(connection);
  const seal = createSeal(secret, 'pawl secrets at rest');
  return {
    engine: 'url' in location ? ('Postgres' as const) : ('PGlite' as const),
    goals: goalTable(db, seal),
    events: eventTable(db),
    followers: followerTable(db),
    inbox: inboxTable(db),
    blobs: blobTable(db),
    baselines: baselineTable(db),
    workspaces: workspaceTable(db, seal),
    grants: grantTable(db),
    schedules: scheduleTable(db, seal),
    ceilings: ceilingTable(db),
    usage: (month: string) => usageIn(db, month),
    pruneTranscripts: (before: number, signal?: AbortSignal) => pruneTranscripts(db, before, signal),
    queue: queue(db),
    overview: overview(db),
    ping: async () => void (await db.execute(sql`select 1`)),
    close: connection.close,
  };
}

async function openEmbedded(directory: string): Promise<Connection> {
  const connection = await connectEmbedded(directory);
  try {
    await migrate(databaseOf(connection));
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function openServer(url: string): Promise<Connection> {
  const single = connectServer(url, 1);
  try {
    const db = databaseOf(single);
    await migrate(db);
    await indexGoalTexts(db);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const cause = causeOf(error);
    throw new Fault('unavailable', `Cannot use the database at PAWL_DATABASE_URL: ${messageOf(cause)}`, { cause });
  } finally {
    await single.close();
  }
  return connectServer(url);
}

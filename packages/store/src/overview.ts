/** Questions about all goals at once, and the lock under which replicas take turns. */
import type { Status } from '@pawl/proto';
import { count, inArray, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { goals } from './schema.ts';

const unended = inArray(goals.status, ['queued', 'running', 'paused', 'blocked', 'needs_review']);

export function overview(db: Database) {
  return {
    async countUnended(): Promise<Partial<Record<Status, number>>> {
      const rows = await db
        .select({ status: goals.status, n: count() })
        .from(goals)
        .where(unended)
        .groupBy(goals.status);
      return Object.fromEntries(rows.map(({ status, n }) => [status, n]));
    },

    async unendedIds(): Promise<string[]> {
      return (await db.select({ id: goals.id }).from(goals).where(unended)).map(({ id }) => id);
    },

    /**
     * Does the work unless another process is at work under that name, and says whether it did. The lock holds one of
     * the pool's connections, so the embedded database, which has only one, cannot do this.
     */
    alone(name: string, work: () => Promise<void>): Promise<boolean> {
      return db.transaction(async (tx) => {
        // A holder whose node has died closes no connection.
        const [lock] = await tx.execute<{ held: boolean }>(sql`
          select pg_try_advisory_xact_lock(hashtextextended(${name}, 0)) as held,
                 set_config('idle_in_transaction_session_timeout', '5min', true)`);
        if (lock?.held) await work();
        return lock?.held === true;
      });
    },
  };
}

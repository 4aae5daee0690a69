import type { JobKind } from '@pawl/proto';
import { and, isNotNull, lte, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { goals } from './schema.ts';

export function queue(db: Database) {
  return {
    /** The oldest queued goal of whichever workspace has the fewest running, with a free slot for it. */
    async nextToAdmit(capacity: number): Promise<{ id: string; slot: number } | undefined> {
      const [next] = await db.execute<{ id: string; slot: number }>(sql`
        with running as (select workspace, slot from goals where slot is not null)
        select id, free.slot
        from goals, (
          select min(n) as slot from generate_series(1, ${capacity}::int) as n
          where n not in (select slot from running)
        ) as free
        where status = 'queued' and (select count(*) from running) < ${capacity}::int
        order by (select count(*) from running where running.workspace = goals.workspace), position
        limit 1`);
      return next;
    },

    /** Jobs that nobody holds a lease on at that time. */
    async due(now: number): Promise<{ id: string; job: JobKind }[]> {
      return db
        .select({ id: goals.id, job: sql<JobKind>`${goals.job}` })
        .from(goals)
        .where(and(isNotNull(goals.job), lte(goals.dueAt, now)));
    },
  };
}

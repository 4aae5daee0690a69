import { and, eq, gt, lte, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { baselines } from './schema.ts';

/** Tests also depend on what no key holds: the date, an image's tag, the machine's programs. */
const LIFETIME_MS = 24 * 3600_000;

const oldest = () => new Date(Date.now() - LIFETIME_MS);

export function baselineTable(db: Database) {
  return {
    async put(workspace: string, key: string, data: Buffer): Promise<void> {
      await db.delete(baselines).where(lte(baselines.createdAt, oldest()));
      await db
        .insert(baselines)
        .values({ workspace, key, data })
        .onConflictDoUpdate({
          target: [baselines.workspace, baselines.key],
          set: { data: sql`excluded.data`, createdAt: sql`now()` },
        });
    },

    async get(workspace: string, key: string): Promise<Buffer | undefined> {
      const where = and(eq(baselines.workspace, workspace), eq(baselines.key, key), gt(baselines.createdAt, oldest()));
      const [row] = await db.select({ data: baselines.data }).from(baselines).where(where);
      return row?.data;
    },
  };
}

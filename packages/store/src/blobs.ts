import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { blobs } from './schema.ts';

export function blobTable(db: Database) {
  return {
    async put(goalId: string, name: string, data: Buffer): Promise<void> {
      await db
        .insert(blobs)
        .values({ goalId, name, data })
        .onConflictDoUpdate({ target: [blobs.goalId, blobs.name], set: { data: sql`excluded.data` } });
    },

    async get(goalId: string, name: string): Promise<Buffer | undefined> {
      const where = and(eq(blobs.goalId, goalId), eq(blobs.name, name));
      const [row] = await db.select({ data: blobs.data }).from(blobs).where(where);
      return row?.data;
    },
  };
}

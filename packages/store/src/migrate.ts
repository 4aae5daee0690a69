import { fileURLToPath } from 'node:url';
import { Fault } from '@pawl/proto';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrate as applyMigrations } from 'drizzle-orm/postgres-js/migrator';
import type { Database } from './connection.ts';

const migrationsFolder = fileURLToPath(new URL('../assets/migrations', import.meta.url));
const MIGRATION_LOCK = 0x7061776c;

/** `db` must have a single connection, which holds the lock that keeps replicas from migrating at once. */
export async function migrate(db: Database): Promise<void> {
  await db.execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const applied = await appliedMigrations(db);
  if (applied.some((each) => !known.includes(each))) {
    throw new Fault('unavailable', 'This database was written by a newer Pawl. Upgrade Pawl to open it.');
  }
  if (applied.length < known.length) await applyMigrations(db, { migrationsFolder });
  await db.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);
}

/** A migration is known by the time at which it was written. */
async function appliedMigrations(db: Database): Promise<number[]> {
  const [journal] = await db.execute(sql`select to_regclass('drizzle.__drizzle_migrations') as name`);
  if (!journal?.name) return [];
  const rows = await db.execute(sql`select created_at from drizzle.__drizzle_migrations`);
  return rows.map((row) => Number(row.created_at));
}

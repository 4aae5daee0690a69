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
  await applyMigrations(db, { migrationsFolder });
  const applied = await db.execute(sql`select id from drizzle.__drizzle_migrations`);
  await db.execute(sql`select pg_advisory_unlock(${MIGRATION_LOCK})`);

  if (applied.length > readMigrationFiles({ migrationsFolder }).length) {
    throw new Fault('unavailable', 'This database was written by a newer Pawl. Upgrade Pawl to open it.');
  }
}

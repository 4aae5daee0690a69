import { randomBytes } from 'node:crypto';
import postgres from 'postgres';
import { onTestFinished } from 'vitest';

const serverUrl = process.env.PAWL_TEST_DATABASE_URL;

/** Whether tests on real Postgres should run. In CI they always do, and fail if there is none. */
export const hasPostgres = Boolean(serverUrl) || process.env.CI === 'true';

/** The URL of a new, empty database, dropped when the running test ends. */
export async function freshDatabase(): Promise<string> {
  if (!serverUrl) throw new Error('Set PAWL_TEST_DATABASE_URL to a Postgres server on which tests may make databases.');
  const name = `pawl_test_${randomBytes(6).toString('hex')}`;
  const admin = postgres(serverUrl, { max: 1 });
  await admin`create database ${admin(name)}`;
  onTestFinished(async () => {
    await admin`drop database ${admin(name)} with (force)`;
    await admin.end();
  });
  return new URL(`/${name}`, serverUrl).href;
}

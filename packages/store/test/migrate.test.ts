import { freshDatabase, hasPostgres } from '@pawl/test/database';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../src/index.ts';

test.runIf(hasPostgres).for([
  ['one more migration', "insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e12)"],
  ['a history of its own', 'update drizzle.__drizzle_migrations set created_at = 1'],
])('a database with %s is refused before anything is written', async ([, change]) => {
  const url = await freshDatabase();
  await (await openStore({ url }, 'secret')).close();
  const sql = postgres(url, { max: 1 });
  onTestFinished(() => sql.end());
  await sql.unsafe(change);
  // Any write would now fail, with another message.
  await sql`alter database ${sql(new URL(url).pathname.slice(1))} set default_transaction_read_only = on`;

  await expect(openStore({ url }, 'secret')).rejects.toThrow('written by a newer Pawl');
});

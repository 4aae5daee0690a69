import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import postgres, { type Sql } from 'postgres';

export interface Connection {
  client: Sql;
  close(): Promise<void>;
}

export type Database = PostgresJsDatabase;

export function connectServer(url: string, max = 10): Connection {
  const client = postgres(url, { max, connect_timeout: 10, onnotice() {} });
  return { client, close: () => client.end({ timeout: 5 }) };
}

/** Marks a query for which no one plan suits all values. */
export const PLAN_AFRESH = '/* plan afresh */';

export function databaseOf({ client }: Connection): Database {
  // Drizzle sends every query through `unsafe`, which by default parses and plans it anew each time.
  const { unsafe } = client;
  const prepared = (query: string, values: never[], options?: object) =>
    unsafe(query, values, { prepare: !query.includes(PLAN_AFRESH), ...options });
  Object.assign(client, { unsafe: prepared });
  return drizzle({ client, casing: 'snake_case' });
}

export const violatesUniqueness = (error: unknown): boolean =>
  error instanceof Error && error.cause instanceof postgres.PostgresError && error.cause.code === '23505';

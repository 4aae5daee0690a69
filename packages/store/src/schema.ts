import type { GoalEvent, JobKind, SettingsLayer, Status } from '@pawl/proto';
import { isNotNull } from 'drizzle-orm';
import {
  bigint,
  customType,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
} from 'drizzle-orm/pg-core';

// Documents are `json`, not `jsonb`, which refuses the NUL characters and lone surrogates that a model can write.

const bytea = customType<{ data: Buffer }>({ dataType: () => 'bytea' });

export const workspaces = pgTable(
  'workspaces',
  {
    name: text().primaryKey(),
    repository: text().notNull(),
    settings: json().$type<SettingsLayer>().notNull(),
    createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.repository)],
);

export const goals = pgTable(
  'goals',
  {
    id: text().primaryKey(),
    position: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
    workspace: text()
      .notNull()
      .references(() => workspaces.name),
    /** A write succeeds only against the version that it read. */
    version: integer().notNull(),
    state: json().notNull(),
    /** Encrypted. */
    lent: bytea().notNull(),
    idempotencyKey: text().unique(),
    requestHash: text(),

    // Copied from `state`, to be searched.
    status: text().$type<Status>().notNull(),
    job: text().$type<JobKind>(),
    dueAt: bigint({ mode: 'number' }).notNull(),
    slot: integer(),
  },
  (table) => [
    uniqueIndex().on(table.position),
    index().on(table.workspace, table.position),
    index().on(table.status, table.position),
    index().on(table.job).where(isNotNull(table.job)),
    uniqueIndex().on(table.slot).where(isNotNull(table.slot)),
  ],
);

const goalId = () =>
  text()
    .notNull()
    .references(() => goals.id, { onDelete: 'cascade' });

export const events = pgTable(
  'events',
  { goalId: goalId(), seq: integer().notNull(), type: text().notNull(), body: json().$type<GoalEvent>().notNull() },
  (table) => [primaryKey({ columns: [table.goalId, table.seq] })],
);

/** What is too large for a goal's state or its events: bundles, results test by test, hidden checks. */
export const blobs = pgTable(
  'blobs',
  { goalId: goalId(), name: text().notNull(), data: bytea().notNull() },
  (table) => [primaryKey({ columns: [table.goalId, table.name] })],
);

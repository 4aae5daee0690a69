import type { GoalEvent, JobKind, Payer, Role, SettingsLayer, Status, Workspace } from '@pawl/proto';
import type { ChannelName, ChatMessage } from '@pawl/proto/chat';
import { isNotNull, sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  boolean,
  customType,
  doublePrecision,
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

const createdAt = () => timestamp({ withTimezone: true }).notNull().defaultNow();

export const workspaces = pgTable(
  'workspaces',
  {
    name: text().primaryKey(),
    repository: text().notNull(),
    settings: json().$type<SettingsLayer>().notNull(),
    models: json().$type<Workspace['models']>(),
    /** Encrypted, and bound to the name and the repository. */
    secrets: bytea(),
    // What may be told of `secrets`.
    credential: text().$type<Workspace['credential']>(),
    registries: json().$type<Workspace['registries']>().notNull(),
    declared: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.repository)],
);

/** What one goal was charged for the calls that it reserved in one month, with an open call counted in full. */
const spending = () => ({
  month: text().notNull(),
  calls: integer().notNull().default(0),
  tokens: doublePrecision().notNull().default(0),
  costUsd: doublePrecision().notNull().default(0),
  callIsOpen: boolean().notNull().default(false),
});

export const goals = pgTable(
  'goals',
  {
    id: text().primaryKey(),
    position: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity().unique(),
    workspace: text()
      .notNull()
      .references(() => workspaces.name),
    /** A write succeeds only against the version that it read. */
    version: integer().notNull(),
    state: json().notNull(),
    bytes: integer().notNull().generatedAlwaysAs(sql`octet_length(state::text)`),
    /** Encrypted. */
    lent: bytea().notNull(),
    idempotencyKey: text().unique(),
    requestHash: text(),
    /** The version at which its transcripts were last pruned. */
    prunedVersion: integer().notNull().default(0),

    // Copied from `state`, to be searched.
    owner: text().notNull(),
    status: text().$type<Status>().notNull(),
    job: text().$type<JobKind>(),
    dueAt: bigint({ mode: 'number' }).notNull(),
    slot: integer(),

    // On the row that each call writes anyway, so that counting costs no further write.
    ...spending(),
  },
  (table) => [
    // In byte order, in which the ids that share a prefix stand together, whatever the database's locale.
    index().on(table.id.op('text_pattern_ops')),
    index().on(table.workspace, table.position),
    index().on(table.status, table.position),
    index().on(table.owner, table.position),
    index().on(table.month, table.workspace, table.owner),
    index().on(table.job).where(isNotNull(table.job)),
    uniqueIndex().on(table.slot).where(isNotNull(table.slot)),
  ],
);

/** Each goal's title and objective in lower case. They are apart from its state, so that a search reads little. */
export const goalTexts = pgTable('goal_texts', {
  position: bigint({ mode: 'number' })
    .primaryKey()
    .references(() => goals.position, { onDelete: 'cascade' }),
  text: text().notNull(),
});

const goalId = () =>
  text()
    .notNull()
    .references(() => goals.id, { onDelete: 'cascade' });

export const events = pgTable(
  'events',
  {
    goalId: goalId(),
    seq: integer().notNull(),
    type: text().notNull(),
    body: json().$type<GoalEvent>().notNull(),
    bytes: integer().notNull().generatedAlwaysAs(sql`octet_length(body::text)`),
  },
  (table) => [primaryKey({ columns: [table.goalId, table.seq] })],
);

/** What is too large for a goal's state or its events: bundles, results test by test, hidden checks. */
export const blobs = pgTable(
  'blobs',
  { goalId: goalId(), name: text().notNull(), data: bytea().notNull() },
  (table) => [primaryKey({ columns: [table.goalId, table.name] })],
);

/** Whoever is told of a goal's events outside Pawl, and how far along its timeline each has been told. */
export const followers = pgTable(
  'followers',
  {
    goalId: goalId(),
    kind: text().notNull(),
    address: text().notNull(),
    /** The `seq` of the last event that needs no more telling. */
    cursor: integer().notNull().default(0),
    /** Nobody may claim it before this: it is leased, or waiting to be tried again. */
    dueAt: bigint({ mode: 'number' }).notNull().default(0),
    /** Grows with each claim. A courier is heard only while it has the newest. */
    fence: integer().notNull().default(0),
    /** Failures in a row of the next event. */
    attempts: integer().notNull().default(0),
    memo: json(),
  },
  (table) => [
    primaryKey({ columns: [table.goalId, table.kind, table.address] }),
    index().on(table.kind, table.address),
  ],
);

/** The results of a commit's tests, for the next goal of the workspace that starts on it. */
export const baselines = pgTable(
  'baselines',
  {
    workspace: text()
      .notNull()
      .references(() => workspaces.name, { onDelete: 'cascade' }),
    key: text().notNull(),
    data: bytea().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.workspace, table.key] }), index().on(table.createdAt)],
);

/** Kinds of follower that every goal has, whichever service starts it. */
export const standingFollowers = pgTable('standing_followers', { kind: text().primaryKey() });

/** What goals were charged in months before their present one. */
export const pastSpending = pgTable(
  'past_spending',
  { workspace: text().notNull(), owner: text().notNull(), ...spending() },
  (table) => [index().on(table.month, table.workspace, table.owner)],
);

export const ceilings = pgTable(
  'ceilings',
  {
    scope: text().$type<Payer['scope']>().notNull(),
    name: text().notNull(),
    maxCostUsd: doublePrecision(),
    maxTokens: doublePrecision(),
  },
  (table) => [primaryKey({ columns: [table.scope, table.name] })],
);

/** Every secret that proves who someone is: API tokens, browsers' sessions, and codes that can be used once. */
export const grants = pgTable(
  'grants',
  {
    id: text().primaryKey(),
    hash: text().notNull().unique(),
    kind: text().$type<'token' | 'session' | 'link' | 'code'>().notNull(),
    user: text().notNull(),
    role: text().$type<Role>().notNull(),
    workspaces: json().$type<string[]>(),
    /** What it was made from, and ends with. */
    parent: text().references((): AnyPgColumn => grants.id, { onDelete: 'cascade' }),
    /** The same, when that is the server's own token, which has no row. */
    root: text(),
    label: text(),
    createdBy: text().notNull(),
    createdAt: createdAt(),
    expiresAt: timestamp({ withTimezone: true }),
  },
  (table) => [index().on(table.parent), index().on(table.expiresAt)],
);

export const schedules = pgTable(
  'schedules',
  {
    id: text().primaryKey(),
    workspace: text()
      .notNull()
      .references(() => workspaces.name),
    name: text().notNull(),
    cron: text().notNull(),
    timeZone: text().notNull(),
    /** The goal that it asks for. Encrypted. */
    request: bytea().notNull(),
    /** Copied from `request`, to be listed. */
    objective: text().notNull(),
    owner: text().notNull(),
    /** Set when the owner was proven by the server's own token, as in `grants`. */
    root: text(),
    declared: boolean().notNull().default(false),
    paused: boolean().notNull().default(false),
    nextAt: timestamp({ withTimezone: true, precision: 3 }).notNull(),
    /** Until this, its firing is one gateway's. */
    claimedUntil: timestamp({ withTimezone: true, precision: 3 }).notNull().default(new Date(0)),
    lastAt: timestamp({ withTimezone: true }),
    lastGoal: text().references(() => goals.id, { onDelete: 'set null' }),
    problem: text(),
  },
  (table) => [uniqueIndex().on(table.workspace, table.name), index().on(table.nextAt)],
);

/** Messages from chat and email. One that is done loses its words and keeps its row, so that a replay is known. */
export const inbox = pgTable(
  'inbox',
  {
    position: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    channel: text().$type<ChannelName>().notNull(),
    id: text().notNull(),
    thread: text().notNull(),
    message: json().$type<ChatMessage>().notNull(),
    /** `waiting` is for the end of an errand, and `answered` for the reply to be sent. */
    stage: text().$type<'received' | 'acting' | 'waiting' | 'answered' | 'done'>().notNull().default('received'),
    /** The goal that it started or acted on. */
    goalId: text().references(() => goals.id, { onDelete: 'set null' }),
    /** Where that goal's timeline stood just before. */
    afterSeq: integer(),
    reply: json().$type<{ text: string }>(),
    dueAt: bigint({ mode: 'number' }).notNull().default(0),
    fence: integer().notNull().default(0),
    failures: integer().notNull().default(0),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex().on(table.channel, table.id),
    index().on(table.channel, table.thread),
    index().on(table.dueAt).where(sql`stage <> 'done'`),
    uniqueIndex('inbox_one_at_a_time').on(table.channel, table.thread).where(sql`stage = 'acting'`),
  ],
);

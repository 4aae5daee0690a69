import { type GoalEvent, type GoalQuery, GoalState, type JobKind, Lent } from '@pawl/proto';
import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { type Database, violatesUniqueness } from './connection.ts';
import { blobs, events, goals } from './schema.ts';
import type { Seal } from './seal.ts';

export interface StoredGoal {
  state: GoalState;
  version: number;
}

export interface GoalWrite {
  state: GoalState;
  job: JobKind | null;
  events: GoalEvent[];
}

export interface GoalExtras {
  lent: Lent;
  blobs: Record<string, Buffer>;
  idempotency?: { key: string; requestHash: string };
}

export function goalTable(db: Database, seal: Seal) {
  const stored = { state: goals.state, version: goals.version };
  const parse = ({ state, version }: { state: unknown; version: number }) => ({
    state: GoalState.parse(state),
    version,
  });
  const byId = db
    .select(stored)
    .from(goals)
    .where(eq(goals.id, sql.placeholder('id')))
    .prepare('goal');

  return {
    /** False when the idempotency key is taken. */
    async insert({ state, job, events: created }: GoalWrite, extras: GoalExtras): Promise<boolean> {
      const { id, workspace, status, dueAt } = state;
      const { key: idempotencyKey, requestHash } = extras.idempotency ?? {};
      const lent = seal.close(extras.lent, `goal ${id}`);
      return db.transaction(async (tx) => {
        const inserted = await tx
          .insert(goals)
          .values({ id, workspace, version: 1, state, lent, idempotencyKey, requestHash, status, job, dueAt })
          .onConflictDoNothing({ target: goals.idempotencyKey });
        if (inserted.count === 0) return false;
        await tx.insert(events).values(created.map((body) => ({ goalId: id, seq: body.seq, type: body.type, body })));
        for (const [name, data] of Object.entries(extras.blobs))
          await tx.insert(blobs).values({ goalId: id, name, data });
        return true;
      });
    },

    /**
     * Writes a state and its events in one statement, so that they commit together.
     * False when another writer got there first, or took the slot.
     */
    async update({ state, job, events: added }: GoalWrite, version: number): Promise<boolean> {
      // JSON text never holds a raw newline.
      const types = added.map(({ type }) => type).join('\n');
      const bodies = added.map((event) => JSON.stringify(event)).join('\n');
      try {
        const rows = await db.execute(sql`
          with updated as (
            update goals
            set version = version + 1, state = ${JSON.stringify(state)},
                status = ${state.status}, job = ${job}, due_at = ${state.dueAt}, slot = ${state.slot}
            where id = ${state.id} and version = ${version}
            returning id
          ), appended as (
            insert into events (goal_id, seq, type, body)
            select id, ${state.lastSeq - added.length}::int + n, type, body::json
            from updated, unnest(string_to_array(${types}, chr(10)), string_to_array(${bodies}, chr(10)))
              with ordinality as added (type, body, n)
          )
          select id from updated`);
        return rows.length > 0;
      } catch (error) {
        if (violatesUniqueness(error)) return false;
        throw error;
      }
    },

    async get(id: string): Promise<StoredGoal | undefined> {
      return (await byId.execute({ id })).map(parse)[0];
    },

    /** At most two, which is enough to tell that a prefix is ambiguous. */
    async startingWith(prefix: string): Promise<GoalState[]> {
      const range = and(gte(goals.id, prefix), sql`starts_with(${goals.id}, ${prefix})`);
      const rows = await db.select(stored).from(goals).where(range).orderBy(goals.id).limit(2);
      return rows.map((row) => parse(row).state);
    },

    async byIdempotencyKey(key: string) {
      const columns = { ...stored, requestHash: goals.requestHash };
      const [row] = await db.select(columns).from(goals).where(eq(goals.idempotencyKey, key));
      return row && { state: parse(row).state, requestHash: row.requestHash };
    },

    /** Newest first. */
    async list({ workspace, status, cursor, limit }: GoalQuery): Promise<{ items: GoalState[]; next: string | null }> {
      const filter = and(
        workspace === undefined ? undefined : eq(goals.workspace, workspace),
        status === undefined ? undefined : eq(goals.status, status),
        cursor === undefined ? undefined : lt(goals.position, Number(cursor)),
      );
      const rows = await db
        .select({ ...stored, position: goals.position })
        .from(goals)
        .where(filter)
        .orderBy(desc(goals.position))
        .limit(limit + 1);
      const page = rows.slice(0, limit);
      return {
        items: page.map((row) => parse(row).state),
        next: rows.length > limit ? `${page.at(-1)?.position}` : null,
      };
    },

    async lent(id: string): Promise<Lent> {
      const [row] = await db.select({ lent: goals.lent }).from(goals).where(eq(goals.id, id));
      return row ? Lent.parse(seal.open(row.lent, `goal ${id}`)) : {};
    },

    async setLent(id: string, lent: Lent): Promise<void> {
      await db
        .update(goals)
        .set({ lent: seal.close(lent, `goal ${id}`) })
        .where(eq(goals.id, id));
    },
  };
}

import { type Access, type GoalQuery, GoalState, Lent, monthOf } from '@pawl/proto';
import type { Seal } from '@pawl/seal';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { addFollowers, addStandingFollowers, type NewFollower } from './followers.ts';
import { listGoals, within } from './list-goals.ts';
import { blobs, events, goals, goalTexts } from './schema.ts';
import { type GoalWrite, searchTextOf, updateGoal } from './update-goal.ts';

export interface StoredGoal {
  state: GoalState;
  version: number;
}

export interface GoalExtras {
  lent: Lent;
  blobs: Record<string, Buffer>;
  idempotency?: { key: string; requestHash: string };
  followers?: NewFollower[];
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
      const { id, workspace, owner, status, dueAt } = state;
      const { key: idempotencyKey, requestHash } = extras.idempotency ?? {};
      const month = monthOf(state.createdAt);
      const lent = seal.close(extras.lent, `goal ${id}`);
      return db.transaction(async (tx) => {
        const [inserted] = await tx
          .insert(goals)
          .values({
            id,
            workspace,
            version: 1,
            state,
            lent,
            idempotencyKey,
            requestHash,
            owner,
            status,
            job,
            dueAt,
            month,
          })
          .onConflictDoNothing({ target: goals.idempotencyKey })
          .returning({ position: goals.position });
        if (!inserted) return false;
        await tx.insert(goalTexts).values({ ...inserted, text: searchTextOf(state) });
        await tx.insert(events).values(created.map((body) => ({ goalId: id, seq: body.seq, type: body.type, body })));
        for (const [name, data] of Object.entries(extras.blobs))
          await tx.insert(blobs).values({ goalId: id, name, data });
        await addFollowers(tx, id, extras.followers ?? []);
        await addStandingFollowers(tx, id);
        return true;
      });
    },

    update: (write: GoalWrite, version: number) => updateGoal(db, write, version),

    async get(id: string): Promise<StoredGoal | undefined> {
      return (await byId.execute({ id })).map(parse)[0];
    },

    /** At most two, which is enough to tell that a prefix is ambiguous. */
    async startingWith(prefix: string, workspaces: Access['workspaces'] = null): Promise<GoalState[]> {
      const range = and(sql`${goals.id} ~>=~ ${prefix} and ${goals.id} ~<~ ${`${prefix}~`}`, within(workspaces));
      const rows = await db.select(stored).from(goals).where(range).orderBy(sql`${goals.id} using ~<~`).limit(2);
      return rows.map((row) => parse(row).state);
    },

    async byIdempotencyKey(key: string) {
      const columns = { ...stored, requestHash: goals.requestHash };
      const [row] = await db.select(columns).from(goals).where(eq(goals.idempotencyKey, key));
      return row && { state: parse(row).state, requestHash: row.requestHash };
    },

    list: (query: GoalQuery, workspaces?: Access['workspaces']) => listGoals(db, query, workspaces),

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

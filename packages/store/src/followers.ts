import type { EventType } from '@pawl/proto';
import { and, eq, exists, gt, inArray, isNull, lte, notInArray, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { events, followers, goals, standingFollowers } from './schema.ts';

export type Follower = typeof followers.$inferSelect;
export type FollowerKey = Pick<Follower, 'goalId' | 'kind' | 'address'>;
/** With no `cursor`, it is told of the goal's events from the first. */
export type NewFollower = Pick<Follower, 'kind' | 'address'> & Partial<Pick<Follower, 'cursor' | 'memo'>>;

/** A follower this far behind is due even with nothing to hear, so that looking for its next event stays cheap. */
const MAX_LAG = 200;

const row = ({ goalId, kind, address }: FollowerKey) =>
  and(eq(followers.goalId, goalId), eq(followers.kind, kind), eq(followers.address, address));

const held = (follower: Follower) => and(row(follower), eq(followers.fence, follower.fence));

const goalHasEnded = and(inArray(goals.status, ['completed', 'cancelled']), isNull(goals.job));

export async function addFollowers(db: Pick<Database, 'insert'>, goalId: string, added: NewFollower[]): Promise<void> {
  if (added.length === 0) return;
  await db
    .insert(followers)
    .values(added.map((follower) => ({ ...follower, goalId })))
    .onConflictDoNothing();
}

export async function addStandingFollowers(db: Pick<Database, 'execute'>, goalId: string): Promise<void> {
  await db.execute(
    sql`insert into followers (goal_id, kind, address) select ${goalId}, kind, '' from standing_followers`,
  );
}

export function followerTable(db: Database) {
  const key = { goalId: followers.goalId, kind: followers.kind, address: followers.address };
  const hasAhead = (wanted: SQL | undefined) =>
    exists(
      db
        .select({ seq: events.seq })
        .from(events)
        .where(and(eq(events.goalId, followers.goalId), gt(events.seq, followers.cursor), wanted)),
    );

  return {
    /** One that follows the goal already is left as it is. */
    add: (goalId: string, follower: NewFollower) => addFollowers(db, goalId, [follower]),

    /** Makes these the kinds that follow every goal. A new one also follows unfinished goals, from now on. */
    declareStanding: (kinds: string[]): Promise<void> =>
      db.transaction(async (tx) => {
        const dropped = await tx.delete(standingFollowers).where(notInArray(standingFollowers.kind, kinds)).returning();
        for (const { kind } of dropped) await tx.delete(followers).where(eq(followers.kind, kind));
        for (const kind of kinds) {
          await tx.execute(sql`
            with added as (insert into standing_followers (kind) values (${kind}) on conflict do nothing returning kind)
            insert into followers (goal_id, kind, address, cursor)
            select id, kind, '', (select max(seq) from events where goal_id = id)
            from goals, added where status not in ('completed', 'cancelled')
            on conflict do nothing`);
        }
      }),

    async any(kind: string): Promise<boolean> {
      return (await db.select(key).from(followers).where(eq(followers.kind, kind)).limit(1)).length > 0;
    },

    /** Those that nobody holds, and that have an event of their kind's types to hear, or a goal that has ended. */
    due(types: Record<string, readonly EventType[]>, now: number, goalIds?: string[]): Promise<FollowerKey[]> {
      const farAhead = gt(events.seq, sql`${followers.cursor} + ${MAX_LAG}`);
      const kinds = Object.entries(types).map(([kind, wanted]) =>
        and(eq(followers.kind, kind), or(goalHasEnded, hasAhead(or(inArray(events.type, wanted), farAhead)))),
      );
      return db
        .select(key)
        .from(followers)
        .innerJoin(goals, eq(goals.id, followers.goalId))
        .where(and(lte(followers.dueAt, now), goalIds && inArray(followers.goalId, goalIds), or(...kinds)))
        .orderBy(goals.position);
    },

    /** Undefined when another courier got there first. */
    async claim(follower: FollowerKey, now: number, until: number): Promise<Follower | undefined> {
      const [claimed] = await db
        .update(followers)
        .set({ dueAt: until, fence: sql`${followers.fence} + 1` })
        .where(and(row(follower), lte(followers.dueAt, now)))
        .returning();
      return claimed;
    },

    /** False when the claim has passed to another courier. */
    async update(claimed: Follower, change: Partial<Omit<Follower, keyof FollowerKey>>): Promise<boolean> {
      return (await db.update(followers).set(change).where(held(claimed)).returning(key)).length > 0;
    },

    remove: async (claimed: Follower) => void (await db.delete(followers).where(held(claimed))),
  };
}

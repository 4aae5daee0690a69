import type { ChannelName, ChatMessage } from '@pawl/proto/chat';
import { and, desc, eq, inArray, lt, lte, ne, notExists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { type Database, violatesUniqueness } from './connection.ts';
import { goals, inbox } from './schema.ts';

export type InboxEntry = typeof inbox.$inferSelect;
export type InboxChange = Partial<Omit<InboxEntry, 'position' | 'channel' | 'id' | 'thread' | 'fence'>>;

export function inboxTable(db: Database) {
  const other = alias(inbox, 'other');
  const standsInTheWay = and(
    eq(other.channel, inbox.channel),
    eq(other.thread, inbox.thread),
    or(
      and(eq(other.stage, inbox.stage), lt(other.position, inbox.position)),
      and(eq(other.stage, 'acting'), eq(inbox.stage, 'received')),
    ),
  );

  return {
    /** A message that is there already is left as it is. */
    async add(channel: ChannelName, message: ChatMessage): Promise<void> {
      await db.insert(inbox).values({ channel, id: message.id, thread: message.thread, message }).onConflictDoNothing();
    },

    /** Leases, until `dueAt`, messages that are due and are first at their stage in their threads. */
    async claim(channels: ChannelName[], dueAt: number): Promise<InboxEntry[]> {
      const isDue = and(ne(inbox.stage, 'done'), lte(inbox.dueAt, Date.now()), inArray(inbox.channel, channels));
      const next = db
        .select({ position: inbox.position })
        .from(inbox)
        .where(and(isDue, notExists(db.select({ id: other.id }).from(other).where(standsInTheWay))))
        .for('update', { skipLocked: true });
      const stage = sql`case ${inbox.stage} when 'received' then 'acting' else ${inbox.stage} end`;
      return db
        .update(inbox)
        .set({ stage, dueAt, fence: sql`${inbox.fence} + 1` })
        .where(inArray(inbox.position, next))
        .returning()
        .catch((error) => {
          // Another replica has just begun on a message of the same thread.
          if (violatesUniqueness(error)) return [];
          throw error;
        });
    },

    /** False when the lease has passed to another. */
    async update({ position, fence }: InboxEntry, change: InboxChange): Promise<boolean> {
      const isHeld = and(eq(inbox.position, position), eq(inbox.fence, fence));
      return (await db.update(inbox).set(change).where(isHeld).returning({ id: inbox.id })).length > 0;
    },

    /** Undefined for a thread that has had no message. Its goal is the last that it started. */
    async thread(channel: ChannelName, thread: string): Promise<{ goalId: string | null } | undefined> {
      const [found] = await db
        .select({ goalId: inbox.goalId })
        .from(inbox)
        .leftJoin(goals, eq(goals.id, inbox.goalId))
        .where(and(eq(inbox.channel, channel), eq(inbox.thread, thread)))
        .orderBy(sql`${desc(goals.position)} nulls last`)
        .limit(1);
      return found;
    },
  };
}

import type { Ceiling, Headroom } from '@pawl/proto';
import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import type { StoredGoal } from './goals.ts';
import { ceilings } from './schema.ts';
import { ceilingsOver, type GoalWrite, updateGoal } from './update-goal.ts';
import { spendingIn, turnMonth } from './usage.ts';

type Update = (write: GoalWrite, version: number) => Promise<boolean>;

export function ceilingTable(db: Database) {
  return {
    /** One with no limit is removed. */
    async put({ scope, name, ...limits }: Ceiling): Promise<void> {
      if (limits.maxCostUsd === null && limits.maxTokens === null) {
        await db.delete(ceilings).where(and(eq(ceilings.scope, scope), eq(ceilings.name, name)));
        return;
      }
      await db
        .insert(ceilings)
        .values({ scope, name, ...limits })
        .onConflictDoUpdate({ target: [ceilings.scope, ceilings.name], set: limits });
    },

    list: (): Promise<Ceiling[]> => db.select().from(ceilings).orderBy(ceilings.scope, ceilings.name),

    /** Locks the ceilings over a goal, so that no other goal can reserve between `work`'s reading and its write. */
    hold<Result>(
      { state: goal, version }: StoredGoal,
      month: string,
      work: (room: Headroom[], update: Update) => Promise<Result>,
    ) {
      return db.transaction(async (tx) => {
        // Always in one order, so that two goals cannot deadlock.
        const held = await tx.select().from(ceilings).where(ceilingsOver(goal)).orderBy(ceilings.scope).for('update');
        await turnMonth(tx, goal.id, version, month);
        const spending = spendingIn(tx, month);
        const room: Headroom[] = [];
        for (const ceiling of held) {
          const payer = ceiling.scope === 'workspace' ? spending.workspace : spending.owner;
          const totals = await tx
            .select({
              tokens: sql<number>`coalesce(sum(${spending.tokens}), 0)`,
              costUsd: sql<number>`coalesce(sum(${spending.costUsd}), 0)`,
              othersAreCalling: sql<boolean>`coalesce(bool_or(${spending.callIsOpen} and ${spending.goalId} <> ${goal.id}), false)`,
            })
            .from(spending)
            .where(eq(payer, ceiling.name));
          room.push(...totals.map((spent) => ({ ...ceiling, ...spent })));
        }
        return work(room, (write) => updateGoal(tx, write, version));
      });
    },
  };
}

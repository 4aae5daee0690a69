import { randomBytes } from 'node:crypto';
import type { Access } from '@pawl/proto';
import { ScheduledGoal } from '@pawl/proto/schedule';
import type { Seal } from '@pawl/seal';
import { and, eq, gt, inArray, lte, notInArray, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { pageBy } from './page.ts';
import { schedules } from './schema.ts';

export type StoredSchedule = typeof schedules.$inferSelect;

export interface ScheduleFields extends Pick<StoredSchedule, 'name' | 'cron' | 'timeZone' | 'owner' | 'root'> {
  nextAt: Date;
  goal: ScheduledGoal;
}

const bindingOf = (workspace: string, name: string) => `schedule ${name} of ${workspace}`;

export function scheduleTable(db: Database, seal: Seal) {
  const within = (workspaces: Access['workspaces']) =>
    workspaces ? inArray(schedules.workspace, workspaces) : undefined;
  const withId = (id: string) => eq(schedules.id, id);
  const named = [schedules.workspace, schedules.name];

  const toRow = ({ goal, ...fields }: ScheduleFields) => ({
    ...fields,
    id: randomBytes(6).toString('hex'),
    workspace: goal.workspace,
    objective: goal.objective,
    request: seal.close(goal, bindingOf(goal.workspace, fields.name)),
  });

  return {
    /** Undefined when the name is taken. */
    async insert(fields: ScheduleFields): Promise<StoredSchedule | undefined> {
      return (await db.insert(schedules).values(toRow(fields)).onConflictDoNothing().returning())[0];
    },

    /** One that was declared before keeps its history, its pause and, unless its times changed, its next firing. */
    async declare(all: ScheduleFields[]): Promise<void> {
      const kept: string[] = [];
      for (const { id, ...row } of all.map((fields) => ({ ...toRow(fields), declared: true }))) {
        const isSame = and(eq(schedules.cron, row.cron), eq(schedules.timeZone, row.timeZone));
        const nextAt = sql`case when ${isSame} then ${schedules.nextAt} else excluded.next_at end`;
        const written = await db
          .insert(schedules)
          .values({ id, ...row })
          .onConflictDoUpdate({ target: named, set: { ...row, nextAt } })
          .returning({ id: schedules.id });
        kept.push(...written.map((each) => each.id));
      }
      await db.delete(schedules).where(and(eq(schedules.declared, true), notInArray(schedules.id, kept)));
    },

    async get(id: string, workspaces: Access['workspaces']): Promise<StoredSchedule | undefined> {
      return (
        await db
          .select()
          .from(schedules)
          .where(and(withId(id), within(workspaces)))
      )[0];
    },

    async list({ cursor = '', limit }: { cursor?: string; limit: number }, workspaces: Access['workspaces']) {
      const where = and(gt(schedules.id, cursor), within(workspaces));
      const rows = await db
        .select()
        .from(schedules)
        .where(where)
        .orderBy(schedules.id)
        .limit(limit + 1);
      return pageBy(rows, limit, ({ id }) => id);
    },

    goalOf: ({ request, workspace, name }: StoredSchedule): ScheduledGoal =>
      ScheduledGoal.parse(seal.open(request, bindingOf(workspace, name))),

    async update(id: string, change: Partial<Pick<StoredSchedule, 'paused' | 'nextAt' | 'problem' | 'lastGoal'>>) {
      await db.update(schedules).set(change).where(withId(id));
    },

    async remove(id: string): Promise<void> {
      await db.delete(schedules).where(withId(id));
    },

    /** Those that are due. Each goes to one caller, and to nobody else before `until`. */
    claim(now: Date, until: Date, limit: number): Promise<StoredSchedule[]> {
      const isDue = and(eq(schedules.paused, false), lte(schedules.nextAt, now), lte(schedules.claimedUntil, now));
      const due = db
        .select({ id: schedules.id })
        .from(schedules)
        .where(isDue)
        .orderBy(schedules.nextAt)
        .limit(limit)
        .for('update', { skipLocked: true });
      return db.update(schedules).set({ claimedUntil: until }).where(inArray(schedules.id, due)).returning();
    },

    /** Ends a firing, unless its claim has passed to someone else. */
    async release(
      { id, claimedUntil }: StoredSchedule,
      outcome: Pick<StoredSchedule, 'lastAt' | 'problem' | 'nextAt'>,
    ): Promise<void> {
      await db
        .update(schedules)
        .set({ ...outcome, claimedUntil: new Date(0) })
        .where(and(withId(id), eq(schedules.claimedUntil, claimedUntil)));
    },
  };
}

import { type Access, type GoalQuery, GoalState, LIMITS } from '@pawl/proto';
import { and, desc, eq, inArray, like, lt, sql } from 'drizzle-orm';
import { type Database, PLAN_AFRESH } from './connection.ts';
import { pageOf, whileItFits } from './page.ts';
import { goals, goalTexts } from './schema.ts';
import { searchable } from './update-goal.ts';

export const within = (workspaces: Access['workspaces']) =>
  workspaces ? inArray(goals.workspace, workspaces) : undefined;

/** Newest first. */
export async function listGoals(
  db: Database,
  { workspace, status, owner, search, cursor, limit }: GoalQuery,
  workspaces: Access['workspaces'] = null,
): Promise<{ items: GoalState[]; next: string | null }> {
  const { position } = search === undefined ? goals : goalTexts;
  const filter = and(
    workspace === undefined ? undefined : eq(goals.workspace, workspace),
    status === undefined ? undefined : inArray(goals.status, status),
    owner === undefined ? undefined : eq(goals.owner, owner),
    search === undefined ? undefined : like(goalTexts.text, `%${searchable(search).replace(/[\\%_]/g, '\\$&')}%`),
    cursor === undefined ? undefined : lt(position, Number(cursor)),
    within(workspaces),
  );
  const all = db.select({ state: goals.state, bytes: goals.bytes, position: goals.position }).from(goals).$dynamic();
  const found = (search === undefined ? all : all.innerJoin(goalTexts, eq(goalTexts.position, goals.position)))
    .where(filter)
    .orderBy(desc(position))
    .limit(limit + 1)
    .as('found');
  const order = desc(found.position);
  // The best index depends on the values: one workspace has half the goals, and another has ten.
  const read = (session: Pick<Database, 'select'>) =>
    session
      .select({ position: found.position, json: whileItFits(found.state, found.bytes, order, LIMITS.pageBytes) })
      .from(found)
      .orderBy(sql`${order} ${sql.raw(PLAN_AFRESH)}`);
  const rows = await (search === undefined
    ? read(db)
    : db.transaction(async (tx) => {
        // A merge join looks cheap for a short page, and then searches the text of every goal that the filter leaves out.
        await tx.execute(sql`set local enable_mergejoin = off`);
        return read(tx);
      }));
  const { items, hasMore } = pageOf(rows, limit);
  return {
    items: items.map(({ json }) => GoalState.parse(JSON.parse(json))),
    next: hasMore ? `${items.at(-1)?.position}` : null,
  };
}

/**
 * Spares a search from reading every goal's text. It is no migration, because the embedded database has no use for it,
 * and a server may not let Pawl add the extension. Searches find the same without it.
 */
export async function indexGoalTexts(db: Database): Promise<void> {
  await db.execute(sql`
    do $$ begin
      if to_regclass('goal_texts_trigrams') is null then
        create extension if not exists pg_trgm;
        create index goal_texts_trigrams on goal_texts using gin (text gin_trgm_ops) with (fastupdate = off);
      end if;
    exception when others then null;
    end $$`);
}

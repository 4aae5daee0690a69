import type { Ceiling, Spending, UsageReport } from '@pawl/proto';
import { and, count, eq, gt, type SQL, sql, sum } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { ceilings, goals, pastSpending } from './schema.ts';

/** A row for each goal that made a call in the month. */
export function spendingIn(db: Pick<Database, 'select'>, month: string) {
  const rowsOf = (table: typeof goals | typeof pastSpending, id: SQL) => {
    const { workspace, owner, calls, tokens, costUsd, callIsOpen } = table;
    return db
      .select({ goalId: id.as('goal_id'), workspace, owner, calls, tokens, costUsd, callIsOpen })
      .from(table)
      .where(and(eq(table.month, month), gt(table.calls, 0)));
  };
  return rowsOf(goals, sql`${goals.id}`).unionAll(rowsOf(pastSpending, sql`null`)).as('spending');
}

/** Sets aside what a goal spent in another month, so that its row counts this one from nothing. */
export async function turnMonth(
  db: Pick<Database, 'execute'>,
  goalId: string,
  version: number,
  month: string,
): Promise<void> {
  await db.execute(sql`
    with old as (
      select id, workspace, owner, month, calls, tokens, cost_usd from goals
      where id = ${goalId} and version = ${version} and month <> ${month}
      for no key update
    ), turned as (
      update goals set month = ${month}, calls = 0, tokens = 0, cost_usd = 0 from old where goals.id = old.id
    )
    insert into past_spending (workspace, owner, month, calls, tokens, cost_usd)
    select workspace, owner, month, calls, tokens, cost_usd from old`);
}

/** Everyone who spent in the month or has a ceiling, dearest first. */
export async function usageIn(db: Database, month: string): Promise<UsageReport> {
  const spending = spendingIn(db, month);

  async function by(scope: Ceiling['scope']) {
    const payer = scope === 'workspace' ? spending.workspace : spending.owner;
    const totals = await db
      .select({
        name: payer,
        goals: count(),
        calls: sum(spending.calls).mapWith(Number),
        tokens: sum(spending.tokens).mapWith(Number),
        costUsd: sum(spending.costUsd).mapWith(Number),
      })
      .from(spending)
      .groupBy(payer);
    const rows = new Map<string, Spending>(totals.map((total) => [total.name, { ...total, ceiling: null }]));
    for (const { name, maxCostUsd, maxTokens } of await db.select().from(ceilings).where(eq(ceilings.scope, scope))) {
      const spent = rows.get(name) ?? { name, goals: 0, calls: 0, tokens: 0, costUsd: 0 };
      rows.set(name, { ...spent, ceiling: { maxCostUsd, maxTokens } });
    }
    return [...rows.values()].sort((a, b) => b.costUsd - a.costUsd || b.tokens - a.tokens);
  }
  const [workspaces, users] = await Promise.all([by('workspace'), by('user')]);
  return { month, workspaces, users };
}

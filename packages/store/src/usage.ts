import type { Ceiling, Spending, UsageReport } from '@pawl/proto';
import { count, eq, sum } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { ceilings, spending } from './schema.ts';

/** Everyone who spent in the month or has a ceiling, dearest first. */
export async function usageIn(db: Database, month: string): Promise<UsageReport> {
  async function by(scope: Ceiling['scope'], payer: typeof spending.workspace | typeof spending.owner) {
    const totals = await db
      .select({
        name: payer,
        goals: count(),
        calls: sum(spending.calls).mapWith(Number),
        tokens: sum(spending.tokens).mapWith(Number),
        costUsd: sum(spending.costUsd).mapWith(Number),
      })
      .from(spending)
      .where(eq(spending.month, month))
      .groupBy(payer);
    const rows = new Map<string, Spending>(totals.map((total) => [total.name, { ...total, ceiling: null }]));
    for (const { name, maxCostUsd, maxTokens } of await db.select().from(ceilings).where(eq(ceilings.scope, scope))) {
      const spent = rows.get(name) ?? { name, goals: 0, calls: 0, tokens: 0, costUsd: 0 };
      rows.set(name, { ...spent, ceiling: { maxCostUsd, maxTokens } });
    }
    return [...rows.values()].sort((a, b) => b.costUsd - a.costUsd || b.tokens - a.tokens);
  }
  const [workspaces, users] = await Promise.all([by('workspace', spending.workspace), by('user', spending.owner)]);
  return { month, workspaces, users };
}

import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** A row's document as text, or null once the rows before it fill the page. Those documents are never read. */
export function whileItFits(
  document: SQLWrapper,
  bytes: SQLWrapper,
  order: SQLWrapper,
  maxBytes: number,
): SQL<string | null> {
  const before = sql`sum(${bytes}) over (order by ${order} rows unbounded preceding) - ${bytes}`;
  return sql`case when ${before} < ${maxBytes} then ${document}::text end`;
}

/** Of `limit + 1` rows that were asked for, those that fit. */
export function pageOf<Row extends { json: string | null }>(rows: Row[], limit: number) {
  const items = rows.slice(0, limit).filter((row): row is Row & { json: string } => row.json !== null);
  return { items, hasMore: items.length < rows.length };
}

/** Of `limit + 1` rows in the order of a key, the page and the cursor of the next. */
export function pageBy<Row>(rows: Row[], limit: number, keyOf: (row: Row) => string) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next: last ? keyOf(last) : null };
}

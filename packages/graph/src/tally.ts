export function add<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export const bestFirst = <Key>(totals: Map<Key, number>): [Key, number][] => [...totals].sort((a, b) => b[1] - a[1]);

/** Each total as a share of the greatest. */
export function relative<Key>(totals: Map<Key, number>): Map<Key, number> {
  const best = totals.values().reduce((most, total) => Math.max(most, total), 0);
  return new Map(totals.entries().map(([key, total]) => [key, total / best]));
}

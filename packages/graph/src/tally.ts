export function add<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

export const bestFirst = <Key>(totals: Map<Key, number>): [Key, number][] => [...totals].sort((a, b) => b[1] - a[1]);

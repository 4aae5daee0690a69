export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const rounded = (value) => Number(value.toPrecision(3));

/** The median of each figure over several runs. */
export const medians = (runs) =>
  Object.fromEntries(Object.keys(runs[0]).map((name) => [name, rounded(median(runs.map((run) => run[name])))]));

export const RUNS = Number(process.env.PAWL_BENCH_RUNS ?? 5);

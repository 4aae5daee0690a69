export function percentiles(milliseconds) {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
  return { samples: sorted.length, p50Ms: at(0.5), p99Ms: at(0.99) };
}

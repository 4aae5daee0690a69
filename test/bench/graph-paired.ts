/** Two methods on the same commits. `differences` holds the first one's share of files less the second's. */
export function compare(differences) {
  const count = differences.length;
  const mean = differences.reduce((sum, each) => sum + each, 0) / count;
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (count - 1);
  const margin = 2 * Math.sqrt(variance / count);
  const points = (share) => (100 * share).toFixed(1);
  return {
    points: points(mean),
    'within two standard errors': `${points(mean - margin)} to ${points(mean + margin)}`,
    better: differences.filter((each) => each > 0).length,
    worse: differences.filter((each) => each < 0).length,
  };
}

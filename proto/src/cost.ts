import type { Usage } from './budget.ts';

/** A goal's cost in words. A model with no known price is not free. */
export function describeCost(
  { costUsd, unpricedCalls }: Usage,
  money: (usd: number) => string,
  unknown = 'unknown',
): string {
  if (unpricedCalls === 0) return money(costUsd);
  return costUsd > 0 ? `at least ${money(costUsd)}` : unknown;
}

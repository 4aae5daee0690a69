import type { Budget, GoalState, Spent, StopReason } from '@pawl/proto';
import { block, type Draft } from './draft.ts';

const BUDGETS = {
  max_rounds: { measure: 'rounds', limit: 'maxRounds', unit: 'rounds', flag: '--max-rounds' },
  timeout: { measure: 'seconds', limit: 'timeoutSeconds', unit: 'seconds', flag: '--timeout' },
  call_budget: { measure: 'calls', limit: 'maxCalls', unit: 'model calls', flag: '--max-calls' },
  token_budget: { measure: 'tokens', limit: 'maxTokens', unit: 'tokens', flag: '--max-tokens' },
  cost_budget: { measure: 'costUsd', limit: 'maxCostUsd', unit: 'US dollars', flag: '--max-cost' },
} as const;

export type BudgetStop = keyof typeof BUDGETS;

export const isBudgetStop = (reason: StopReason | null): reason is BudgetStop => reason !== null && reason in BUDGETS;

export const spent = ({ rounds, usage }: GoalState): Spent => ({
  rounds,
  seconds: usage.activeSeconds,
  calls: usage.calls,
  tokens: usage.inputTokens + usage.outputTokens,
  costUsd: usage.costUsd,
});

export const allowanceOf = ({ budget, allowanceFrom: from }: GoalState): Budget => ({
  maxRounds: budget.maxRounds + from.rounds,
  timeoutSeconds: budget.timeoutSeconds + Math.round(from.seconds),
  maxCalls: budget.maxCalls + from.calls,
  maxTokens: budget.maxTokens && budget.maxTokens + from.tokens,
  maxCostUsd: budget.maxCostUsd && budget.maxCostUsd + from.costUsd,
});

/** What is left of the present allowance. */
export function remaining(goal: GoalState, budget: BudgetStop): number {
  const { measure, limit } = BUDGETS[budget];
  return (goal.budget[limit] ?? Infinity) - (spent(goal)[measure] - goal.allowanceFrom[measure]);
}

export function outOfBudget(draft: Draft, budget: BudgetStop): void {
  const { goal } = draft;
  const { limit, unit, flag } = BUDGETS[budget];
  const size = goal.budget[limit];
  const how = remaining(goal, budget) > 0 ? 'has too little left for the next model call' : 'is used up';
  block(
    draft,
    budget,
    `The budget of ${size} ${size === 1 ? unit.slice(0, -1) : unit} ${how}. Verified rounds are kept. ` +
      `Run \`pawl resume ${goal.id}\` for a fresh allowance, and add ${flag} to change its size.`,
  );
}

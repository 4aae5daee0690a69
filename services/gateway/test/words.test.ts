import { viewOf } from '@pawl/rules';
import { expect, test } from 'vitest';
import { newGoal } from '../../../packages/rules/test/simulation.ts';
import { budgetOf } from '../src/chat/words.ts';

test('after a fresh allowance, a thread is told the totals at which the goal stops', () => {
  const { state } = newGoal({
    budget: { maxRounds: 2, timeoutSeconds: 60, maxCalls: 10, maxTokens: 100, maxCostUsd: 1 },
  });
  const resumed = {
    ...state,
    rounds: 3,
    usage: { ...state.usage, activeSeconds: 90, calls: 15, inputTokens: 150, costUsd: 1.5 },
    allowanceFrom: { rounds: 2, seconds: 60, calls: 10, tokens: 100, costUsd: 0.1 + 0.7 },
  };

  expect(budgetOf(viewOf(resumed)).split('\n')).toEqual([
    'Rounds: 3 of 4',
    'Minutes: 1.5 of 2',
    'Calls: 15 of 20',
    'Tokens: 150 of 200',
    'US dollars: 1.50 of 1.8',
  ]);
});

import { DEFAULT_BUDGET } from '@pawl/proto';

export const aGoal = (fields = {}) => ({
  id: 'k3v9x2ma',
  title: 'Fix the totals',
  objective: 'Make the failing tests pass',
  workspace: 'shop',
  status: 'running',
  phase: 'checking',
  stopReason: null,
  detail: null,
  rounds: 2,
  branch: 'pawl/k3v9x2ma',
  start: { commit: 'a'.repeat(40), branch: 'main', uncommitted: false },
  head: 'b'.repeat(40),
  undelivered: null,
  tests: { passed: 3, failed: 1 },
  models: { actor: 'ollama/qwen', judge: 'ollama/qwen' },
  usage: {
    calls: 9,
    inputTokens: 900,
    cachedTokens: 0,
    outputTokens: 90,
    costUsd: 0.4,
    toolCalls: 7,
    activeSeconds: 75,
  },
  budget: DEFAULT_BUDGET,
  criteria: [],
  owner: 'local',
  lastSeq: 30,
  createdAt: '2027-01-01T10:00:00.000Z',
  updatedAt: '2027-01-01T10:01:00.000Z',
  ...fields,
});

export const anEvent = (type, data) => ({
  seq: 7,
  at: '2027-01-01T10:00:30.000Z',
  round: 2,
  by: 'controller',
  type,
  data,
});

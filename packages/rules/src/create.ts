import type { Budget, Condition, GoalState, Settings, Start, Strategy } from '@pawl/proto';
import { replaceUserCriteria } from './criteria.ts';
import type { Decision } from './decide.ts';
import { type Draft, emit } from './draft.ts';

export interface GoalSeed
  extends Pick<GoalState, 'id' | 'kind' | 'workspace' | 'owner' | 'origin' | 'title' | 'objective' | 'models'> {
  start: Start;
  settings: Settings;
  budget: Budget;
  criteria: Condition[];
  strategy: Strategy | null;
  planFirst: boolean;
  attachments: string[];
  credit?: string;
  /** For a goal that carries on with another's pull request. */
  inherited?: Pick<GoalState, 'branch' | 'pullRequest' | 'remarks'>;
}

export const branchOf = (goalId: string): string => `pawl/${goalId}`;

export function createGoal({ criteria, strategy, credit, inherited, ...seed }: GoalSeed, now: number): Decision {
  const at = new Date(now).toISOString();
  const goal: GoalState = {
    ...seed,
    status: 'queued',
    stopReason: null,
    detail: null,
    branch: branchOf(seed.id),
    pullRequest: null,
    remarks: [],
    ...inherited,
    credit: credit ?? null,
    createdAt: at,
    updatedAt: at,
    lastSeq: 0,
    head: seed.start.commit,
    delivered: seed.start.commit,
    undelivered: null,
    criteria: [],
    receipts: [],
    evidence: null,
    step: { kind: 'prepare', since: 0 },
    errand: null,
    errandFailure: null,
    round: 0,
    rounds: 0,
    feedback: [],
    guidance: null,
    landedIn: null,
    messages: [],
    messagesRead: 0,
    landed: [],
    attempts: [],
    held: [],
    wantedHost: null,
    repairsChecks: false,
    needsBrief: true,
    plan: { strategy, horizon: 0, focus: null, checklist: [], notes: '', ledger: [] },
    idleRounds: 0,
    progressed: true,
    findings: [],
    usage: {
      calls: 0,
      unpricedCalls: 0,
      inputTokens: 0,
      cachedTokens: 0,
      outputTokens: 0,
      costUsd: 0,
      toolCalls: 0,
      activeSeconds: 0,
    },
    allowanceFrom: { rounds: 0, seconds: 0, calls: 0, tokens: 0, costUsd: 0 },
    clock: now,
    openCall: null,
    answered: [],
    outage: null,
    slot: null,
    fence: 0,
    dueAt: now,
    leased: false,
    faults: 0,
    outages: 0,
  };
  replaceUserCriteria(goal, criteria);

  const draft: Draft = { goal, events: [], now, by: seed.owner };
  emit(draft, { type: 'goal.created', data: { title: seed.title, objective: seed.objective } });
  return { state: goal, events: draft.events, effects: [{ type: 'admit' }] };
}

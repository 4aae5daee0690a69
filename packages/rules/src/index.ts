export { remaining } from './budget.ts';
export { estimateTokens } from './call.ts';
export { branchOf, createGoal, type GoalSeed } from './create.ts';
export { assessCriteria } from './criteria.ts';
export { type Decision, decide, type Effect } from './decide.ts';
export { changesNothing, isFinal, stepOf } from './draft.ts';
export type { Edit, Input, Report, Request } from './input.ts';
export { HEARTBEAT_MS, jobOf, LEASE_MS } from './lease.ts';
export { viewOf } from './view.ts';

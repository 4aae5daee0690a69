import type { Condition, Criterion, Goal, GoalState, Receipt, Settings } from '@pawl/proto';
import { type Draft, emit, type Refusal } from './draft.ts';

const sameCondition = (a: Condition, b: Condition) => JSON.stringify(a) === JSON.stringify(b);

export function addCriteria(goal: GoalState, source: Criterion['source'], conditions: Condition[]): void {
  for (const condition of conditions) {
    if (goal.criteria.some((criterion) => sameCondition(criterion.condition, condition))) continue;
    // Receipts outlive their criteria, so an id is never given out twice.
    const taken = [...goal.criteria.map(({ id }) => id), ...goal.receipts.map(({ criterion }) => criterion)];
    const id = `c${Math.max(0, ...taken.map((id) => Number(id.slice(1)))) + 1}`;
    goal.criteria.push({ id, revision: 1, source, condition });
  }
}

/** Those that stay as they were keep their ids and receipts. */
export function replaceUserCriteria(goal: GoalState, given: Condition[]): void {
  const conditions = [...standingChecks(goal.settings), ...given];
  addCriteria(goal, 'user', conditions);
  goal.criteria = goal.criteria.flatMap((criterion): Criterion[] => {
    if (conditions.some((kept) => sameCondition(kept, criterion.condition))) return [{ ...criterion, source: 'user' }];
    return criterion.source === 'drafted' ? [criterion] : [];
  });
}

/** The conditions that the repository and the workspace lay on every goal. */
const standingChecks = ({ checks }: Settings): Condition[] => checks.map((command) => ({ kind: 'command', command }));

/** The settings that a check's result depends on. */
export const checkingTerms = ({ setup, test, lint, image, services, env }: Settings): string =>
  JSON.stringify([setup, test, lint, image, services, env]);

export function whyNotCorrectable({ criteria }: GoalState, id: string, condition: Condition): Refusal {
  const criterion = criteria.find((each) => each.id === id);
  if (criterion?.source !== 'drafted')
    return `${id} is not a drafted criterion. The user's criteria cannot be changed.`;
  if (criterion.condition.kind === 'human') return `${id} is for a person to accept, and cannot be changed.`;
  // That would be the judge overruling a red check.
  if (condition.kind === 'tests' && condition.only)
    return 'A correction cannot excuse failing tests. Only the user can.';
  return undefined;
}

export function correctCriterion(draft: Draft, id: string, condition: Condition, reason: string): void {
  const criterion = draft.goal.criteria.find((candidate) => candidate.id === id);
  if (!criterion || whyNotCorrectable(draft.goal, id, condition)) return;
  const was = criterion.condition;
  Object.assign(criterion, { condition, revision: criterion.revision + 1 });
  emit(draft, { type: 'criterion.corrected', data: { criterion: { ...criterion }, was, reason } });
}

export function fileReceipts(goal: GoalState, receipts: Receipt[]): void {
  const superseded = new Set(receipts.map(({ criterion }) => criterion));
  goal.receipts = [...goal.receipts.filter(({ criterion }) => !superseded.has(criterion)), ...receipts];
}

export function assessCriteria(goal: GoalState): Goal['criteria'] {
  return goal.criteria.map((criterion) => {
    const receipt = goal.receipts.find((candidate) => candidate.criterion === criterion.id) ?? null;
    if (!receipt) return { ...criterion, receipt, status: 'open' };
    const current = receipt.commit === goal.head && receipt.revision === criterion.revision;
    return { ...criterion, receipt, status: !current ? 'stale' : receipt.met ? 'met' : 'unmet' };
  });
}

export const isMachineChecked = ({ condition }: Criterion): boolean =>
  condition.kind !== 'judge' && condition.kind !== 'human';

/** Whether the verifier has yet to see the goal's head under its present settings and criteria. */
export const needsChecking = (goal: GoalState): boolean =>
  goal.evidence?.commit !== goal.head ||
  assessCriteria(goal).some((each) => isMachineChecked(each) && (each.status === 'open' || each.status === 'stale'));

/** Whether the head is green, and lacks only a fresh install to show it on. */
export const needsFinalProof = (goal: GoalState): boolean =>
  Boolean(goal.evidence?.reused) && goal.evidence?.unmet.length === 0 && !needsChecking(goal);

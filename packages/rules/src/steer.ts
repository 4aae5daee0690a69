/** Stopping, starting and redirecting a goal. */
import { type Budget, type Goal, type GoalState, LIMITS } from '@pawl/proto';
import { isBudgetStop, spent } from './budget.ts';
import { checkingTerms, isMachineChecked, replaceUserCriteria } from './criteria.ts';
import { type Draft, emit, isActive, type Refusal, stop } from './draft.ts';
import type { Edit } from './input.ts';

const NEW_OBJECTIVE = 'The objective has changed. It is now:\n';
const TOO_MANY_MESSAGES = `A goal takes at most ${LIMITS.goalMessages} messages and new objectives, as every round reads them.`;

export function pause(draft: Draft, why: string): undefined {
  if (isActive(draft.goal.status)) stop(draft, 'paused', null, `${why} Run \`pawl resume ${draft.goal.id}\` to go on.`);
}

export function cancel(draft: Draft): undefined {
  const { goal } = draft;
  stop(draft, 'cancelled', 'cancelled', `Cancelled by ${draft.by}. Rounds that landed are kept, on ${goal.branch}.`);
}

export function resume(draft: Draft, budget?: Partial<Budget>, models?: Goal['models']): Refusal {
  const { goal } = draft;
  if (goal.step.kind === 'await_approval') return 'A change to a test is waiting for you. Accept or reject it.';
  if (goal.step.kind === 'await_plan') return 'The plan is waiting for you. Accept or reject it.';
  goal.budget = { ...goal.budget, ...budget };
  if (isActive(goal.status)) return undefined;

  const freshAllowance = isBudgetStop(goal.stopReason);
  if (freshAllowance) goal.allowanceFrom = spent(goal);
  if (goal.status !== 'paused') goal.idleRounds = 0;
  // An answer is new evidence, and a person who resumes a stalled goal wants it to have a full set of tries.
  if (goal.stopReason === 'needs_input' || goal.stopReason === 'stalled') goal.progressed = true;
  goal.wantedHost = null;
  Object.assign(goal, { status: 'queued', stopReason: null, detail: null, models: models ?? goal.models });
  emit(draft, { type: 'goal.resumed', data: { budget: goal.budget, freshAllowance } });
  return undefined;
}

export function say(draft: Draft, text: string, attachments: string[] = []): Refusal {
  const { goal } = draft;
  if (goal.messages.reduce((sum, earlier) => sum + earlier.text.length, text.length) > LIMITS.messageChars) {
    return `A goal's messages are limited to ${LIMITS.messageChars} characters in all, as every round reads them.`;
  }
  if (goal.messages.length >= LIMITS.goalMessages) return TOO_MANY_MESSAGES;
  const files = [goal, ...goal.messages].reduce((sum, each) => sum + each.attachments.length, attachments.length);
  if (files > LIMITS.goalAttachments) return `A goal takes at most ${LIMITS.goalAttachments} attachments.`;
  goal.messages.push({ text, attachments });
  emit(draft, { type: 'message.received', data: { text, attachments } });
  discardVerdict(draft);
  if (goal.status !== 'blocked') return undefined;
  if (goal.step.kind === 'baseline' && goal.stopReason === 'error') goal.repairsChecks = true;
  else if (!['needs_input', 'impossible', 'stalled'].some((reason) => reason === goal.stopReason)) return undefined;
  return resume(draft);
}

export function edit(draft: Draft, changes: Edit): Refusal {
  const { goal } = draft;
  const { objective, criteria, budget, settings, models } = changes;
  if (objective && goal.messages.length >= LIMITS.goalMessages) return TOO_MANY_MESSAGES;
  const fields = Object.entries(changes).flatMap(([field, value]) => (value === undefined ? [] : [field]));
  emit(draft, { type: 'goal.edited', data: { fields } });

  goal.budget = { ...goal.budget, ...budget };
  if (models) {
    pause(draft, 'The model was changed.');
    goal.models = models;
  }
  if (objective) {
    // Drafted criteria, and the readings of the rest, were about the old objective.
    goal.objective = objective;
    goal.needsBrief = true;
    if (goal.step.kind === 'prepare') goal.step = { kind: 'prepare', since: goal.lastSeq };
    goal.criteria = goal.criteria.filter(({ source }) => source === 'user');
    tellOfObjective(goal);
  }
  if (criteria) replaceUserCriteria(goal, criteria);
  const checksDiffer = settings && checkingTerms(settings) !== checkingTerms(goal.settings);
  if (settings) goal.settings = settings;
  for (const criterion of goal.criteria) {
    if (isMachineChecked(criterion) ? checksDiffer : objective) criterion.revision += 1;
  }
  if (!objective && !criteria && !settings) return undefined;

  goal.evidence = null;
  discardVerdict(draft);
  // Checks that are under way, or that cleared a round, ran under the old terms.
  if (goal.step.kind === 'verify' || goal.step.kind === 'baseline') goal.step = { ...goal.step };
  else if ('candidate' in goal.step) goal.step.candidate.evidence = null;
  if (goal.status === 'needs_review' && goal.step.kind === 'between_rounds') {
    stop(draft, 'paused', null, `The goal was edited. Run \`pawl resume ${goal.id}\` to go on.`);
  }
  return undefined;
}

/** Only the newest objective is spelled out, so that edits cannot fill the state or the prompt. */
function tellOfObjective(goal: GoalState): void {
  for (const message of goal.messages)
    if (message.text.startsWith(NEW_OBJECTIVE)) message.text = 'The objective changed.';
  goal.messages.push({ text: NEW_OBJECTIVE + goal.objective, attachments: [] });
}

/** The judge must start again, since it has not seen what the user just said. */
function discardVerdict({ goal }: Draft): void {
  if ('candidate' in goal.step) goal.step.candidate.verdict = null;
  if (goal.step.kind === 'judge') goal.step = { ...goal.step, since: goal.lastSeq };
}

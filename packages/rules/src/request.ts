/** What each of a person's requests does to a goal. */
import { type Budget, type Goal, LIMITS } from '@pawl/proto';
import { isBudgetStop, spent } from './budget.ts';
import { acceptCompletion, redChecks } from './completion.ts';
import { replaceUserCriteria } from './criteria.ts';
import { type Draft, emit, isActive, isFinal, newCandidate, noChange, type Refusal, stop } from './draft.ts';
import { startErrand } from './errand.ts';
import type { Edit, Request } from './input.ts';
import { clearToLand, rollBack } from './round.ts';

export function onRequest(draft: Draft, request: Request): Refusal {
  const { goal } = draft;
  switch (request.type) {
    case 'land':
      if (!goal.undelivered) return 'No round is waiting to land.';
      return startErrand(draft, { kind: 'land', candidate: newCandidate('waiting', noChange(goal.head, goal.title)) });
    case 'recheck':
      return startErrand(draft, { kind: 'verify', candidate: newCandidate('recheck', noChange(goal.head)) });
    case 'restore':
      return restore(draft, request.round, request.paths);
  }

  // Asking twice is harmless, so that a client can safely retry.
  if (request.type === 'cancel' && goal.status === 'cancelled') return undefined;
  if (isFinal(goal.status)) {
    return `The goal is ${goal.status}, which is final. To build on it, run \`pawl run --from ${goal.id} "…"\`.`;
  }
  switch (request.type) {
    case 'pause':
      return pause(draft, `Paused by ${draft.by}.`);
    case 'cancel':
      return cancel(draft);
    case 'say':
      return say(draft, request.text);
  }

  if (goal.errand) return 'The goal is busy landing or checking. Try again in a moment.';
  switch (request.type) {
    case 'resume':
      return resume(draft, request.budget, request.models);
    case 'edit':
      return edit(draft, request.edit);
    case 'accept':
      return accept(draft);
    case 'reject':
      return reject(draft, request.reason);
  }
}

function pause(draft: Draft, why: string): undefined {
  if (isActive(draft.goal.status)) stop(draft, 'paused', null, `${why} Run \`pawl resume ${draft.goal.id}\` to go on.`);
}

function cancel(draft: Draft): undefined {
  const { goal } = draft;
  stop(draft, 'cancelled', 'cancelled', `Cancelled by ${draft.by}. Rounds that landed are kept, on ${goal.branch}.`);
}

function resume(draft: Draft, budget?: Partial<Budget>, models?: Goal['models']): Refusal {
  const { goal } = draft;
  if (goal.step.kind === 'await_approval') return 'A change to a test is waiting for you. Accept or reject it.';
  goal.budget = { ...goal.budget, ...budget };
  if (isActive(goal.status)) return undefined;

  const freshAllowance = isBudgetStop(goal.stopReason);
  if (freshAllowance) goal.allowanceFrom = spent(goal);
  if (goal.status !== 'paused') goal.idleRounds = 0;
  Object.assign(goal, { status: 'queued', stopReason: null, detail: null, models: models ?? goal.models });
  emit(draft, { type: 'goal.resumed', data: { budget: goal.budget, freshAllowance } });
  return undefined;
}

function say(draft: Draft, text: string): Refusal {
  const { goal } = draft;
  if (goal.messages.join('').length + text.length > LIMITS.messageChars) {
    return `A goal's messages are limited to ${LIMITS.messageChars} characters in all, as every round reads them.`;
  }
  goal.messages.push(text);
  emit(draft, { type: 'message.received', data: { text } });
  discardVerdict(draft);
  const wasWaitingForWords = ['needs_input', 'impossible', 'stalled'].some((reason) => reason === goal.stopReason);
  return goal.status === 'blocked' && wasWaitingForWords && !goal.errand ? resume(draft) : undefined;
}

function edit(draft: Draft, changes: Edit): undefined {
  const { goal } = draft;
  const { objective, criteria, budget, settings, models } = changes;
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
    goal.criteria = goal.criteria.filter(({ source }) => source === 'user');
    goal.messages.push(`The objective has changed. It is now:\n${objective}`);
  }
  if (criteria) replaceUserCriteria(goal, criteria);
  if (settings) goal.settings = settings;
  if (objective || settings) for (const criterion of goal.criteria) criterion.revision += 1;
  if (!objective && !criteria && !settings) return;

  goal.evidence = null;
  discardVerdict(draft);
  // Checks that are under way, or that cleared a round, ran under the old terms.
  if (goal.step.kind === 'verify' || goal.step.kind === 'baseline') goal.step = { ...goal.step };
  else if ('candidate' in goal.step) goal.step.candidate.evidence = null;
  if (goal.status === 'needs_review' && goal.step.kind !== 'await_approval') {
    stop(draft, 'paused', null, `The goal was edited. Run \`pawl resume ${goal.id}\` to go on.`);
  }
}

/** The judge must start again, since it has not seen what the user just said. */
function discardVerdict({ goal }: Draft): void {
  if ('candidate' in goal.step) goal.step.candidate.verdict = null;
  if (goal.step.kind === 'judge') goal.step = { ...goal.step, since: goal.lastSeq };
}

function accept(draft: Draft): Refusal {
  const { goal } = draft;
  if (goal.step.kind === 'await_approval') {
    const { candidate } = goal.step;
    emit(draft, { type: 'review.accepted', data: { what: 'the changes to tests', commit: candidate.commit } });
    clearToLand(draft, { ...candidate, testChanges: [] });
    return resume(draft);
  }
  if (goal.held.length > 0) {
    const paths = goal.held.map(({ path }) => path).join(', ');
    emit(draft, { type: 'review.accepted', data: { what: paths, commit: null } });
    const candidate = newCandidate('held', noChange(goal.head, `Update ${paths}`));
    return startErrand(draft, { kind: 'compose', candidate, recipe: { kind: 'graft', files: goal.held } });
  }
  if (goal.status !== 'needs_review') return `The goal is ${goal.status}, and nothing in it is waiting for review.`;
  const red = redChecks(goal);
  if (red.length > 0) return `A goal cannot complete past a red check.\n${red.join('\n')}`;
  acceptCompletion(draft, draft.by);
  return undefined;
}

function reject(draft: Draft, reason: string): Refusal {
  const { goal } = draft;
  const inReview = goal.status === 'needs_review';
  if (!inReview && goal.held.length === 0)
    return `The goal is ${goal.status}, and nothing in it is waiting for review.`;
  emit(draft, { type: 'review.rejected', data: { reason } });
  if (goal.step.kind === 'await_approval') rollBack(draft, ['The user rejected your changes to the tests.']);
  else goal.held = [];
  return say(draft, `I reviewed your work and reject it: ${reason}`) ?? (inReview ? resume(draft) : undefined);
}

function restore(draft: Draft, round: number, paths?: string[]): Refusal {
  const { goal } = draft;
  const target = goal.landed.find((landed) => landed.round === round);
  if (!target) return `Round ${round} did not land, so there is nothing to undo.`;
  const subject = paths ? `Revert ${paths.join(', ')} of "${target.subject}"` : `Revert "${target.subject}"`;
  const candidate = newCandidate('revert', noChange(goal.head, subject), { summary: `Asked for by ${draft.by}.` });
  goal.feedback.push(`The user undid earlier work: ${subject}`);
  return startErrand(draft, { kind: 'compose', candidate, recipe: { kind: 'revert', commit: target.commit, paths } });
}

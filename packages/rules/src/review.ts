/** What waits for a person's yes or no. Time never gives either. */
import { type Goal, type GoalState, LIMITS } from '@pawl/proto';
import { acceptCompletion, redChecks } from './completion.ts';
import { block, type Draft, emit, isFinal, newCandidate, noChange, type Refusal, stepOf } from './draft.ts';
import { startErrand } from './errand.ts';
import { endOrientation } from './plan.ts';
import { clearToLand, rollBack, startActor } from './round.ts';
import { resume, say } from './steer.ts';

/** What accepting or rejecting would decide now. */
export function reviewOf(goal: GoalState): Goal['review'] {
  if (isFinal(goal.status) || goal.errand) return null;
  if (goal.step.kind === 'await_plan') return 'plan';
  if (goal.step.kind === 'await_approval') return 'tests';
  if (goal.wantedHost) return 'host';
  if (goal.held.length > 0) return 'files';
  return goal.status === 'needs_review' ? 'result' : null;
}

export function askForHost(draft: Draft, host: string, reason: string): void {
  const { id } = draft.goal;
  const advice = `Allow it with \`pawl accept ${id}\`, or run \`pawl reject ${id} "why"\`.`;
  draft.goal.wantedHost = host;
  block(draft, 'needs_input', `The actor asks to reach ${host}: ${reason}\n${advice}`);
}

const nothingToReview = ({ status }: GoalState) => `The goal is ${status}, and nothing in it is waiting for review.`;

export function accept(draft: Draft, exceptHosts = false): Refusal {
  const { goal } = draft;
  const record = (what: string, commit: string | null = null) =>
    emit(draft, { type: 'review.accepted', data: { what, commit } });
  switch (reviewOf(goal)) {
    case null:
      return nothingToReview(goal);
    case 'plan':
      record('the plan');
      goal.planFirst = false;
      goal.feedback = [`The user has approved your plan. Carry it out.\n${stepOf(goal, 'await_plan').summary}`];
      endOrientation(draft);
      startActor(draft);
      return resume(draft);
    case 'host': {
      const host = `${goal.wantedHost}`;
      if (exceptHosts) return `Only an admin can let a sandbox reach ${host}. Ask one, or reject it.`;
      if (goal.settings.allowHosts.length >= LIMITS.listItems)
        return `A goal may allow ${LIMITS.listItems} hosts at most.`;
      record(`the host ${host}`);
      goal.settings.allowHosts.push(host);
      return say(draft, `You may now reach ${host}.`) ?? resume(draft);
    }
    case 'tests': {
      const { candidate } = stepOf(goal, 'await_approval');
      record('the changes to tests', candidate.commit);
      clearToLand(draft, {
        ...candidate,
        testChanges: candidate.testChanges.filter(({ approver }) => approver === 'judge'),
      });
      return resume(draft);
    }
    case 'files': {
      const paths = goal.held.map(({ path }) => path).join(', ');
      record(paths);
      const candidate = newCandidate('held', noChange(goal.head, `Update ${paths}`));
      return startErrand(draft, { kind: 'compose', candidate, recipe: { kind: 'graft', files: goal.held } });
    }
    case 'result': {
      const red = redChecks(goal);
      if (red.length > 0) return `A goal cannot complete past a red check.\n${red.join('\n')}`;
      acceptCompletion(draft, draft.by);
      return undefined;
    }
  }
}

export function reject(draft: Draft, reason: string): Refusal {
  const { goal } = draft;
  const review = reviewOf(goal);
  if (!review) return nothingToReview(goal);
  emit(draft, { type: 'review.rejected', data: { reason } });
  const what = {
    // The message stays in every later prompt, when another plan has been approved.
    plan: 'an earlier plan of yours',
    host: `your request for ${goal.wantedHost}`,
    tests: 'your changes to the tests',
    files: `your changes to ${goal.held.map(({ path }) => path).join(', ')}`,
    result: 'the result',
  }[review];

  if (review === 'plan') {
    goal.feedback = [`The user has rejected this plan. Make another.\n${stepOf(goal, 'await_plan').summary}`];
    startActor(draft);
  }
  if (review === 'tests') rollBack(draft, [`The user rejected ${what}.`]);
  if (review === 'files') goal.held = [];
  return say(draft, `I reject ${what}: ${reason}`) ?? (goal.status === 'needs_review' ? resume(draft) : undefined);
}

/** A review of the goal's pull request. Its remarks are noted with its message, so that none is given twice. */
export function requestChanges(draft: Draft, text: string, remarks: string[]): Refusal {
  const { goal } = draft;
  if (remarks.some((id) => goal.remarks.includes(id))) return 'The goal has been given that review.';
  goal.remarks.push(...remarks);
  return say(draft, text) ?? (reviewOf(goal) === 'result' ? resume(draft) : undefined);
}

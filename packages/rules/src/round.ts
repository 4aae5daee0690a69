/**
 * A round, from top to bottom: act, verify, land or roll back, judge.
 * Each exported function takes one step's result and chooses the next step.
 */
import {
  type AuditReport,
  type Candidate,
  type Commit,
  clip,
  type Evidence,
  type GoalState,
  type Verdict,
  type Verification,
} from '@pawl/proto';
import { outOfBudget, remaining } from './budget.ts';
import { acceptCompletion, conclude, setObstacle, stopForPerson } from './completion.ts';
import { fileReceipts, needsChecking } from './criteria.ts';
import { block, changesNothing, type Draft, emit, newCandidate, noChange, stepOf, stop } from './draft.ts';
import { endErrand } from './errand.ts';
import type { Acted } from './input.ts';
import { endOrientation } from './plan.ts';

const IDLE_ROUNDS_TO_STALL = 3;
const ATTEMPTS_KEPT = 3;
const TEST_OUTPUT_CHARS = 3000;

export function baselined(draft: Draft, baseline: Verification, audit: AuditReport | null, fix: Commit | null): void {
  const { goal } = draft;
  emit(draft, { type: 'baseline.recorded', data: baseline });
  if (audit) emit(draft, { type: 'audit.finished', data: audit });
  adopt(draft, evidenceOf(baseline));
  goal.step = { kind: 'between_rounds' };

  if (baseline.cannotRun && !goal.repairsChecks) {
    const advice = `Mend that and run \`pawl resume ${goal.id}\`, or leave it to the actor with \`pawl say ${goal.id} "…"\`.`;
    goal.step = { kind: 'baseline' };
    block(draft, 'error', `The checks cannot start: ${baseline.cannotRun}\n${advice}`);
  } else if (fix) {
    // The audit's round is Pawl's own, so it takes nothing from the actor's allowance.
    goal.rounds = ++goal.round;
    goal.allowanceFrom.rounds += 1;
    emit(draft, { type: 'round.started', data: {} });
    propose(draft, newCandidate('audit', fix));
  }
}

export function startRound(draft: Draft): void {
  const { goal } = draft;
  if (remaining(goal, 'max_rounds') < 1) return outOfBudget(draft, 'max_rounds');
  goal.idleRounds = goal.progressed ? 0 : goal.idleRounds + 1;
  if (goal.idleRounds >= IDLE_ROUNDS_TO_STALL) return stall(draft);
  goal.round += 1;
  goal.progressed = false;
  emit(draft, { type: 'round.started', data: {} });
  startActor(draft);
}

export function startActor({ goal }: Draft): void {
  goal.step = { kind: 'act', since: goal.lastSeq, base: goal.head, plea: null };
}

/** The round gets a stronger model, if one is set, and is told to change its approach. */
export const isRecovering = (goal: GoalState): boolean => goal.idleRounds === IDLE_ROUNDS_TO_STALL - 1;

export function acted(draft: Draft, { change, held, summary }: Acted): void {
  const { goal } = draft;
  const { plea } = stepOf(goal, 'act');
  goal.rounds = goal.round;
  goal.feedback = [];
  if (goal.planFirst) return submitPlan(draft, summary);
  endOrientation(draft);
  if (change) return propose(draft, newCandidate('actor', change, { summary, plea, held }));

  emit(draft, { type: 'round.unchanged', data: { summary } });
  const candidate = newCandidate('actor', noChange(goal.head), { summary, held });
  // What was red may have been so for a cause outside the commit, so it gets another look.
  if (needsChecking(goal) || goal.evidence?.unmet.length) goal.step = { kind: 'verify', candidate };
  else settleIn(draft, candidate);
}

function submitPlan(draft: Draft, summary: string): void {
  const { goal } = draft;
  const steps = goal.plan.checklist.map(({ text }) => `- ${text}`);
  const advice = `Approve the plan and criteria with \`pawl accept ${goal.id}\`, or run \`pawl reject ${goal.id} "why"\`.`;
  goal.step = { kind: 'await_plan', summary };
  stop(
    draft,
    'needs_review',
    'needs_input',
    ['The plan is ready, and nothing has been edited.', summary, ...steps, advice].join('\n'),
  );
}

export function composed(draft: Draft, change: Commit): void {
  propose(draft, { ...stepOf(draft.goal, 'compose').candidate, ...change });
}

function propose(draft: Draft, candidate: Candidate): void {
  const { commit, base, subject, files, origin } = candidate;
  emit(draft, { type: 'round.committed', data: { commit, base, message: subject, files, origin } });
  draft.goal.step = { kind: 'verify', candidate };
}

export function verified(draft: Draft, verification: Verification): void {
  const { goal } = draft;
  const { candidate: proposed } = stepOf(goal, 'verify');
  const candidate = { ...proposed, evidence: evidenceOf(verification) };
  // A revert is meant to give up what its round gained.
  const mayRegress = candidate.origin === 'revert' || changesNothing(candidate);
  if (verification.regressions.length > 0 && !mayRegress) {
    const tests = verification.checks.findLast(({ kind, passed }) => (kind === 'test' || kind === 'quick') && !passed);
    return rollBack(draft, verification.regressions, tests?.output);
  }

  // Whoever asks for a commit approves its changes to tests.
  const asker = goal.errand ? 'person' : mayRegress ? 'judge' : undefined;
  const testChanges = verification.testChanges.map((change) => ({ ...change, approver: asker ?? change.approver }));
  candidate.testChanges = asker ? [] : testChanges.filter(({ approver }) => approver !== 'advance');
  const weakened = candidate.testChanges.filter(({ approver }) => approver === 'person');
  const listed = weakened.map(({ test, reason }) => `${test}: ${reason}`);
  if (weakened.length > 0 && !candidate.plea) {
    const advice = 'Make these tests pass as they stand. If one is itself wrong, change it and call `dispute_test`.';
    return rollBack(draft, [...listed, advice]);
  }

  emit(draft, { type: 'round.verified', data: { ...verification, testChanges } });
  if (weakened.length === 0) return clearToLand(draft, candidate);
  goal.step = { kind: 'await_approval', candidate };
  const how = `See \`pawl diff ${goal.id} --round ${goal.round}\`, then \`pawl accept\` or \`pawl reject\` the goal.`;
  const detail = `The actor wants to change tests that were failing.\n${listed.join('\n')}\nIts reason: ${candidate.plea}`;
  stop(draft, 'needs_review', 'needs_input', `${detail}\n${how}`);
}

/** A verified round lands at once, unless no check covers it or it changes existing tests. */
export function clearToLand(draft: Draft, candidate: Candidate): void {
  const { goal } = draft;
  if (changesNothing(candidate)) return settleIn(draft, candidate);
  const uncovered = candidate.origin === 'actor' && !candidate.evidence?.covered && !candidate.verdict;
  if (uncovered || candidate.testChanges.length > 0) {
    goal.step = { kind: 'judge', since: goal.lastSeq, candidate: { ...candidate, verdict: null }, landed: false };
  } else if (candidate.base !== goal.head && !goal.errand) {
    goal.step = { kind: 'compose', candidate, recipe: { kind: 'replay' } };
  } else {
    goal.step = { kind: 'land', candidate };
  }
}

/** The target branch has moved on, so it is the combined tree that must be verified. */
export function moved(draft: Draft, tip: string): void {
  const { goal } = draft;
  const { candidate } = stepOf(goal, 'land');
  emit(draft, { type: 'branch.moved', data: { tip } });
  if (candidate.origin === 'waiting') {
    goal.step = { kind: 'compose', candidate, recipe: { kind: 'merge', tip } };
    return;
  }
  Object.assign(goal, { head: tip, delivered: tip, evidence: null });
  goal.step = { kind: 'compose', candidate, recipe: { kind: 'replay' } };
}

export function landed(draft: Draft, where: string, delivered: boolean, obstacle: string | null): void {
  const { goal } = draft;
  const { candidate } = stepOf(goal, 'land');
  const { commit, tree, base, subject, files, origin } = candidate;
  if (origin === 'actor' && !goal.landed.some((earlier) => earlier.tree === tree)) goal.progressed = true;
  if (origin !== 'waiting') goal.landed.push({ round: goal.round, commit, tree, base, subject, files, origin });
  if (origin === 'revert' && goal.errand)
    goal.messages.push({ text: `I undid earlier work: ${subject}`, attachments: [] });
  if (origin === 'held') goal.held = [];
  if (delivered) goal.delivered = commit;
  goal.head = commit;
  goal.landedIn = where;
  setObstacle(goal, obstacle);
  emit(draft, { type: 'round.landed', data: { commit, subject, where, obstacle } });
  settleIn(draft, candidate);
}

/** The candidate is now the goal's head. */
function settleIn(draft: Draft, candidate: Candidate): void {
  const { goal } = draft;
  if (goal.evidence?.unmet.length && candidate.evidence?.unmet.length === 0) goal.progressed = true;
  if (candidate.evidence) adopt(draft, candidate.evidence);
  if (candidate.held.length > 0) {
    goal.held = [
      ...goal.held.filter(({ path }) => !candidate.held.some((file) => file.path === path)),
      ...candidate.held,
    ];
    emit(draft, { type: 'round.held', data: { files: candidate.held.map(({ path, reason }) => ({ path, reason })) } });
  }

  if (goal.errand) {
    const { by } = goal.errand;
    endErrand(draft, candidate.origin === 'waiting' ? goal.undelivered : null);
    if (candidate.origin === 'held' && goal.status === 'needs_review') acceptCompletion(draft, by);
  } else if (candidate.verdict && goal.status === 'running') {
    conclude(draft, candidate, candidate.verdict);
  } else if (candidate.origin === 'actor') {
    goal.step = { kind: 'judge', since: goal.lastSeq, candidate, landed: true };
  } else {
    goal.step = { kind: 'between_rounds' };
  }
}

export function judged(draft: Draft, verdict: Verdict): void {
  const { goal } = draft;
  const { candidate, landed } = stepOf(goal, 'judge');
  emit(draft, { type: 'judge.verdict', data: verdict });
  const refusal = `The judge refused round ${goal.round}: ${verdict.reason}`;

  if (landed && verdict.refuse && !changesNothing(candidate)) {
    goal.feedback.push(`${refusal}\nWhat that round changed must not stay.`);
    goal.progressed = false;
    const revert = newCandidate('revert', noChange(goal.head, `Revert "${candidate.subject}"`), {
      summary: verdict.reason,
      verdict: verdict.decision === 'blocked' ? verdict : null,
    });
    goal.step = { kind: 'compose', candidate: revert, recipe: { kind: 'revert', commit: candidate.commit } };
  } else if (landed) {
    conclude(draft, candidate, verdict);
  } else {
    const unapproved = candidate.testChanges.filter(({ test }) => !verdict.approveTests?.includes(test));
    const objections = unapproved.map(
      ({ test, reason }) => `This change to a test was not approved. ${test}: ${reason}`,
    );
    if (verdict.refuse || verdict.decision === 'blocked' || objections.length > 0) {
      rollBack(draft, [...objections, refusal]);
      if (verdict.decision === 'blocked') conclude(draft, candidate, verdict);
    } else {
      clearToLand(draft, { ...candidate, testChanges: [], verdict });
    }
  }
}

/** The round's work does not land. Why not opens the actor's next prompt. */
export function rollBack(draft: Draft, reasons: string[], testOutput?: string): void {
  const { goal } = draft;
  if (goal.errand) return endErrand(draft, `Nothing was changed.\n${reasons.join('\n')}`);

  const candidate = 'candidate' in goal.step ? goal.step.candidate : null;
  emit(draft, { type: 'round.rolled_back', data: { commit: candidate?.commit ?? null, reasons } });
  if (candidate?.origin === 'actor') {
    goal.attempts = [
      ...goal.attempts,
      { round: goal.round, commit: candidate.commit, subject: candidate.subject },
    ].slice(-ATTEMPTS_KEPT);
  }
  if (!candidate || candidate.origin === 'actor') {
    goal.feedback = [`Round ${goal.round} was rolled back.\n\n${reasons.join('\n\n')}`];
    if (testOutput) goal.feedback.push(`The tests printed:\n${clip(testOutput, TEST_OUTPUT_CHARS)}`);
  }
  if (candidate?.origin !== 'audit') goal.progressed = false;
  goal.step = { kind: 'between_rounds' };
  if (candidate?.origin === 'revert') {
    stopForPerson(
      draft,
      'needs_input',
      `The judge refused round ${goal.round}, and it could not be undone.\n${reasons.join('\n')}`,
    );
  }
}

function stall(draft: Draft): void {
  const { goal } = draft;
  const unresolved =
    goal.feedback[0] ??
    goal.guidance ??
    goal.plan.checklist.find(({ status }) => status !== 'done')?.text ??
    goal.evidence?.unmet[0] ??
    goal.objective;
  const held = goal.held.length > 0 ? `, or let the held files land with \`pawl accept ${goal.id}\`` : '';
  block(
    draft,
    'stalled',
    `${goal.idleRounds} rounds in a row made no progress. Still unresolved:\n${unresolved.slice(0, 1500)}\n` +
      `Give it a hint with \`pawl say ${goal.id} "…"\`${held}, or try again with \`pawl resume ${goal.id}\`.`,
  );
}

function adopt({ goal }: Draft, evidence: Evidence): void {
  fileReceipts(goal, evidence.receipts);
  goal.evidence = { ...evidence, receipts: [] };
}

function evidenceOf({ commit, commands, covered, unmet, receipts, reused, tests, checks }: Verification): Evidence {
  const counts = tests && { passed: tests.passed, failed: tests.failed };
  const lintFails = checks.some(({ kind, passed }) => kind === 'lint' && !passed);
  return { commit, commands, covered, unmet, receipts, reused, tests: counts, lintFails };
}

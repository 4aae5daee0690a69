/** The completion gate. Nothing outside this file sets a goal's status to `completed`. */
import type { Candidate, GoalState, Receipt, Verdict } from '@pawl/proto';
import { assessCriteria, fileReceipts, isMachineChecked, needsChecking, needsFinalProof } from './criteria.ts';
import { block, changesNothing, type Draft, emit, newCandidate, noChange, stop } from './draft.ts';
import { openCandidates, openHorizon } from './plan.ts';

/** Acts on the verdict about the goal's head. */
export function conclude(draft: Draft, candidate: Candidate, verdict: Verdict): void {
  const { goal } = draft;
  goal.step = { kind: 'between_rounds' };
  goal.guidance = verdict.decision === 'continue' ? verdict.reason : null;
  if (candidate.commit === goal.head) fileReceipts(goal, readingsOf(goal, verdict));

  if (verdict.decision === 'continue') {
    if (verdict.horizon && goal.kind === 'goal') openHorizon(draft, verdict.horizon);
  } else if (verdict.decision === 'blocked') {
    goal.feedback.push(
      `The judge stopped the goal, and the user has resumed it. The judge had said: ${verdict.reason}`,
    );
    const said = [verdict.question, verdict.reason, candidate.summary && `The actor said: ${candidate.summary}`];
    stopForPerson(draft, verdict.question ? 'needs_input' : 'impossible', said.filter(Boolean).join('\n'));
  } else if (candidate.commit !== goal.head) {
    goal.feedback.push('The project changed after the judge had read it.');
  } else if ((needsChecking(goal) || needsFinalProof(goal)) && !(changesNothing(candidate) && candidate.verdict)) {
    // Once only: if that look leaves a criterion without a receipt, the gate below refuses.
    const { summary } = candidate;
    goal.step = { kind: 'verify', candidate: newCandidate('actor', noChange(goal.head), { summary, verdict }) };
  } else {
    tryToComplete(draft, verdict.reason);
  }
}

export function stopForPerson(draft: Draft, reason: 'needs_input' | 'impossible', said: string): void {
  const { id } = draft.goal;
  const advice =
    reason === 'needs_input'
      ? `Answer with \`pawl say ${id} "…"\`.`
      : `Advise it with \`pawl say ${id} "…"\`, or end it with \`pawl cancel ${id}\`.`;
  block(draft, reason, `${said}\n${advice}`);
}

function tryToComplete(draft: Draft, reason: string): void {
  const { goal } = draft;
  const red = redChecks(goal);
  // A check may be red only for want of a file that is held, and it must still pass once a person lets that in.
  const objections = [...(goal.held.length > 0 ? [] : red), ...refutedReadings(goal), ...openCandidates(goal)];
  const forAPerson = needsAPerson(goal);
  if (goal.messagesRead < goal.messages.length || goal.needsBrief) {
    goal.feedback.push('The judge said done, but the user has changed the goal or sent a message since.');
  } else if (objections.length > 0) {
    goal.feedback.push(`The judge said done, but the goal is not proven:\n${objections.join('\n')}`);
  } else if (forAPerson.length > 0) {
    const diff = `pawl diff ${goal.id}${goal.held.length > 0 ? ' --held' : ''}`;
    const advice = `See \`${diff}\`, then run \`pawl accept ${goal.id}\` or \`pawl reject ${goal.id} "why"\`.`;
    stop(draft, 'needs_review', null, [`The judge says done: ${reason}`, ...forAPerson, ...red, advice].join('\n'));
  } else {
    complete(draft, reason);
  }
}

/** A person stands in for what no machine can accept, and never for a check. */
export function acceptCompletion(draft: Draft, person: string): void {
  const { goal } = draft;
  const red = redChecks(goal);
  if (red.length > 0) {
    const advice = `Run \`pawl resume ${goal.id}\` to let the actor mend it.`;
    stop(draft, 'paused', null, `The goal cannot complete past a red check.\n${red.join('\n')}\n${advice}`);
    return;
  }
  const open = assessCriteria(goal).filter((each) => !isMachineChecked(each) && each.status !== 'met');
  const accepted = { commit: goal.head, by: 'person', met: true, evidence: `Accepted by ${person}.` } as const;
  fileReceipts(
    goal,
    open.map(({ id, revision }) => ({ criterion: id, revision, ...accepted })),
  );
  emit(draft, { type: 'review.accepted', data: { what: 'the result', commit: goal.head } });
  complete(draft, `Accepted by ${person}.`);
}

const whereItWaits = ({ branch, undelivered }: GoalState): string =>
  undelivered ? `\nThe work is on ${branch}. ${undelivered}` : '';

function complete(draft: Draft, reason: string): void {
  stop(draft, 'completed', 'met', reason + whereItWaits(draft.goal));
}

/** A completed goal's detail says what keeps its work from landing, and stops saying so once it has landed. */
export function setObstacle(goal: GoalState, obstacle: string | null): void {
  const outdated = whereItWaits(goal);
  goal.undelivered = obstacle;
  if (goal.status === 'completed') goal.detail = (goal.detail ?? '').replace(outdated, '') + whereItWaits(goal);
}

export function redChecks(goal: GoalState): string[] {
  if (goal.evidence?.commit === goal.head && goal.evidence.unmet.length > 0) return goal.evidence.unmet;
  if (needsChecking(goal)) return ['The checks have not run since the last change.'];
  if (needsFinalProof(goal)) return ['The checks have not passed on a fresh install.'];
  return assessCriteria(goal)
    .filter((each) => isMachineChecked(each) && each.status !== 'met')
    .map(({ id, receipt }) => `Criterion ${id} is not met: ${receipt?.evidence}`);
}

function refutedReadings(goal: GoalState): string[] {
  return assessCriteria(goal)
    .filter(({ condition, status }) => condition.kind === 'judge' && status === 'unmet')
    .map(({ condition, receipt }) => `Not met: ${condition.description} (${receipt?.evidence})`);
}

function needsAPerson(goal: GoalState): string[] {
  const unread = assessCriteria(goal).filter((each) => !isMachineChecked(each) && each.status !== 'met');
  return [
    ...(goal.evidence?.covered ? [] : ['No test or check covers this work, so nothing proves it.']),
    ...unread.map(({ condition }) => `To review: ${condition.description}`),
    ...goal.held.map(({ path, reason }) => `Held back for you: ${path} (${reason})`),
  ];
}

/** A reading counts only with evidence, and only for a criterion that is the judge's to read. */
function readingsOf(goal: GoalState, { readings = [] }: Verdict): Receipt[] {
  return goal.criteria.flatMap(({ id, revision, condition }) => {
    const reading = readings.find(({ criterion }) => criterion === id);
    if (condition.kind !== 'judge' || !reading?.evidence.trim()) return [];
    return [{ ...reading, revision, commit: goal.head, by: 'judge' }];
  });
}

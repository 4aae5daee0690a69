/** The goal's rules: one pure function from a state and an input to the next state, its events and its effects. */
import type { GoalEvent, GoalState, JobKind } from '@pawl/proto';
import { outOfBudget, remaining } from './budget.ts';
import { reserve, settleFailure, settleReply } from './call.ts';
import { stopForPerson } from './completion.ts';
import { addCriteria, correctCriterion } from './criteria.ts';
import { type Draft, emit, isFinal, type Refusal, stepOf } from './draft.ts';
import type { Input, Order, Report } from './input.ts';
import { claim, countTime, fault, jobOf, renew, revoke, waitOut } from './lease.ts';
import { updatePlan } from './plan.ts';
import { onRequest } from './request.ts';
import { askForHost } from './review.ts';
import { acted, baselined, composed, judged, landed, moved, rollBack, startRound, verified } from './round.ts';

export type Effect =
  /** Tell the service that does this job. */
  | { type: 'dispatch'; job: JobKind }
  /** A goal has joined the queue, or left room for one. */
  | { type: 'admit' };

export interface Decision {
  state: GoalState;
  events: GoalEvent[];
  effects: Effect[];
}

export function decide(state: GoalState, input: Input, now: number): Decision | { refusal: string } {
  const draft: Draft = { goal: structuredClone(state), events: [], now, by: input.name };
  const { goal } = draft;
  const stepBefore = goal.step;

  countTime(draft);
  const refusal = apply(draft, input);
  if (refusal) return { refusal };

  advance(draft);

  // A rule moves the goal on by giving it a new step, and the old step's worker then loses its lease.
  const job = jobOf(goal);
  if (goal.step !== stepBefore || job !== jobOf(state)) {
    goal.faults = 0;
    goal.outages = 0;
    revoke(draft);
  }
  if (draft.events.length > 0) goal.updatedAt = new Date(now).toISOString();

  const effects: Effect[] = [];
  if (job && goal.fence !== state.fence && goal.dueAt <= now) effects.push({ type: 'dispatch', job });
  const joinedQueue = goal.status === 'queued' && state.status !== 'queued';
  if (joinedQueue || (state.slot !== null && goal.slot === null)) effects.push({ type: 'admit' });
  return { state: goal, events: draft.events, effects };
}

/** What follows from the goal's status and step alone, whichever input led to them. */
function advance(draft: Draft): void {
  const { goal } = draft;
  if (goal.errand || ['land', 'cleanup', 'ended'].includes(goal.step.kind)) return;
  if (isFinal(goal.status)) goal.step = { kind: 'cleanup' };
  if (goal.status !== 'running') return;
  if (remaining(goal, 'timeout') <= 0) outOfBudget(draft, 'timeout');
  else if (goal.step.kind !== 'between_rounds') return;
  else if (goal.needsBrief) goal.step = { kind: 'prepare', since: goal.lastSeq };
  else startRound(draft);
}

function apply(draft: Draft, input: Input): Refusal {
  switch (input.from) {
    case 'person':
      return onRequest(draft, input.request);
    case 'scheduler':
      return onOrder(draft, input.order);
    case 'worker':
      if (input.fence !== draft.goal.fence || !draft.goal.leased) return 'The job is no longer yours.';
      renew(draft);
      onReport(draft, input.report);
      return undefined;
  }
}

function onOrder(draft: Draft, order: Order): Refusal {
  const { goal } = draft;
  switch (order.type) {
    case 'admit':
      if (goal.status !== 'queued') return 'The goal is not in the queue.';
      goal.status = 'running';
      goal.slot = order.slot;
      emit(draft, { type: 'goal.started', data: {} });
      return undefined;
    case 'claim':
      return claim(draft);
    case 'notice':
      emit(draft, { type: 'goal.notice', data: { text: order.text } });
      return undefined;
    case 'opened':
      if (goal.pullRequest) return 'The goal has its pull request.';
      goal.pullRequest = order.pullRequest;
      emit(draft, { type: 'pull_request.opened', data: order.pullRequest });
      return undefined;
    case 'expire':
      revoke(draft);
      return undefined;
  }
}

function onReport(draft: Draft, report: Report): void {
  const { goal } = draft;
  switch (report.type) {
    case 'heartbeat':
      return;
    case 'released':
      return revoke(draft);
    case 'faulted':
      return fault(draft, report.message, report.transient);
    case 'cut_off':
      return waitOut(draft, report.message);
    case 'notice':
      return emit(draft, { type: 'goal.notice', data: { text: report.text } });

    case 'prompted': {
      const { role, text, attachments } = report;
      return emit(draft, { type: 'model.prompted', data: { role, text, attachments } });
    }
    case 'message_read':
      goal.messagesRead += 1;
      return;
    case 'trimmed':
      return emit(draft, { type: 'context.trimmed', data: { role: report.role } });
    case 'reserve':
      // The user's words go ahead of any further call. The caller passes them on, and asks again.
      if (report.reservation.role === 'actor' && goal.messagesRead < goal.messages.length) return;
      return reserve(draft, report.reservation);
    case 'replied':
      return settleReply(draft, report.reply);
    case 'call_failed':
      return settleFailure(draft, report.failure);
    case 'tool_finished':
      goal.usage.toolCalls += 1;
      return emit(draft, { type: 'tool.finished', data: { role: report.role, ...report.result } });
    case 'actor_stopped':
      return stopForPerson(draft, report.reason, report.text);
    case 'wants_host':
      return askForHost(draft, report.host, report.reason);
    case 'planned':
      return updatePlan(draft, report.update, report.supported);
    case 'pleaded':
      stepOf(goal, 'act').plea = report.reason;
      return;

    case 'corrected':
      return correctCriterion(draft, report.criterion, report.condition, report.reason);

    case 'prepared':
      goal.title = report.title;
      goal.repairsChecks = report.repairsChecks;
      addCriteria(goal, 'drafted', report.drafted);
      goal.needsBrief = false;
      goal.step = { kind: goal.round === 0 ? 'baseline' : 'between_rounds' };
      return emit(draft, {
        type: 'goal.prepared',
        data: { title: goal.title, start: goal.start, criteria: goal.criteria },
      });
    case 'setting_up':
      return emit(draft, { type: 'sandbox.setting_up', data: { command: report.command } });
    case 'checked':
      return emit(draft, { type: 'check.finished', data: report.check });
    case 'baselined':
      return baselined(draft, report.verification, report.audit, report.fix);
    case 'acted':
      return acted(draft, report.acted);
    case 'composed':
      return composed(draft, report.change);
    case 'unusable':
      return rollBack(draft, [report.reason]);
    case 'verified':
      return verified(draft, report.verification);
    case 'moved':
      return moved(draft, report.tip);
    case 'landed':
      return landed(draft, report.where, report.delivered, report.obstacle);
    case 'judged':
      return judged(draft, report.verdict);
    case 'cleaned':
      goal.step = { kind: 'ended' };
      return emit(draft, { type: 'sandbox.removed', data: {} });
  }
}

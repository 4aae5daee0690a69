import type { Charge, GoalState } from '@pawl/proto';
import { outOfBudget, remaining } from './budget.ts';
import { withinCeilings } from './ceiling.ts';
import { block, type Draft, emit } from './draft.ts';
import type { CallFailure, CallReply, Reservation } from './input.ts';

/** A call with less room than this to answer is not worth making. */
const MIN_OUTPUT_TOKENS = 256;
/** Attempts at a server that has never answered this goal: it is more likely misconfigured than briefly away. */
const ATTEMPTS_AT_A_STRANGER = 3;
const LONGEST_BACKOFF_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const FREE: Charge = { inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };

/** Real text has about four bytes to a token, so this errs on the high side. */
export const estimateTokens = (bytes: number): number => Math.ceil(bytes / 3);

const providerOf = (model: string) => model.split('/')[0] ?? '';

/** Opens a call, with as much room to answer as the budgets can pay for, or stops the goal. */
export function reserve(draft: Draft, call: Reservation): void {
  const { goal } = draft;
  const { role, model, inputTokens, maxOutputTokens, price, headroom = [] } = call;
  forfeitOpenCall(draft);
  if (remaining(goal, 'call_budget') < 1) return outOfBudget(draft, 'call_budget');
  if (!price && goal.budget.maxCostUsd !== null) {
    const advice = 'Resume with a model that has one, or start a goal with --max-tokens in place of --max-cost.';
    return block(draft, 'usage_unknown', `No price is known for ${model}, so a cost budget cannot be kept. ${advice}`);
  }

  const { input, output } = price ?? { input: 0, output: 0 };
  const leastUseful = Math.min(MIN_OUTPUT_TOKENS, maxOutputTokens);
  const withinTokens = remaining(goal, 'token_budget') - inputTokens;
  if (withinTokens < leastUseful) return outOfBudget(draft, 'token_budget');
  const dollarsLeft = remaining(goal, 'cost_budget') - inputTokens * input;
  if (dollarsLeft < leastUseful * output) return outOfBudget(draft, 'cost_budget');
  const withinCost = output > 0 ? Math.floor(dollarsLeft / output) : Infinity;

  const outputTokens = withinCeilings(draft, call, Math.min(maxOutputTokens, withinTokens, withinCost), leastUseful);
  if (outputTokens === undefined) return;
  const charge = { inputTokens, cachedTokens: 0, outputTokens, costUsd: inputTokens * input + outputTokens * output };
  goal.usage.calls += 1;
  goal.openCall = { role, model, charge, isPriced: price !== null, underCeiling: headroom.length > 0 };
  emit(draft, { type: 'model.reserved', data: { role, model, charge } });
}

export function settleReply(draft: Draft, { parts, isSummary, tokens, costUsd }: CallReply): void {
  const { goal } = draft;
  const { role, model, charge: reserved, isPriced, underCeiling } = openCallOf(goal);
  const hasBudget = underCeiling || goal.budget.maxTokens !== null || goal.budget.maxCostUsd !== null;
  const estimated = { ...reserved, outputTokens: estimateTokens(JSON.stringify(parts).length) };
  const charge = tokens ? { ...tokens, costUsd: costUsd ?? reserved.costUsd } : hasBudget ? reserved : estimated;
  settle(goal, charge);
  if (costUsd === null && !isPriced) goal.usage.unpricedCalls += 1;
  emit(draft, { type: isSummary ? 'context.summarised' : 'model.replied', data: { role, parts, charge } });

  goal.outage = null;
  goal.answered = [...new Set([...goal.answered, providerOf(model)])];
  if (role === 'actor') goal.rounds = goal.round;
  if (!tokens && hasBudget) {
    const advice = 'Resume with a server that reports it, or start a goal with --max-calls as its limit.';
    block(draft, 'usage_unknown', `${model} reported no usage, so the budget cannot be kept. ${advice}`);
  }
}

export function settleFailure(draft: Draft, failure: CallFailure): void {
  const { goal, now } = draft;
  const { role, model, charge: reserved } = openCallOf(goal);
  const charge = failure.cause === 'cut' ? reserved : FREE;
  settle(goal, charge);

  const activeMs = goal.usage.activeSeconds * 1000;
  const { since, attempts } = goal.outage ?? { since: activeMs, attempts: 0 };
  const wait = failure.retryAfterMs ?? Math.min(500 * 2 ** attempts, LONGEST_BACKOFF_MS);
  const known = failure.vouchedFor || goal.answered.includes(providerOf(model)) || failure.retryAfterMs !== null;
  const patient = known
    ? activeMs - since < goal.settings.modelPatienceSeconds * 1000
    : attempts + 1 < ATTEMPTS_AT_A_STRANGER;
  const retry =
    patient && wait <= LONGEST_RETRY_AFTER_MS && failure.cause !== 'refused' && failure.cause !== 'overflow';
  emit(draft, {
    type: 'model.failed',
    data: { role, message: failure.message, charge, retryInMs: retry ? wait : null },
  });

  // The caller answers an overflow with a shorter request.
  if (failure.cause === 'overflow') return;
  if (retry) goal.outage = { since, attempts: attempts + 1, retryAt: now + wait };
  else block(draft, 'model_unreachable', `${failure.message} Once that is mended, run \`pawl resume ${goal.id}\`.`);
}

/** Nobody can say any more what the open call used, so it is charged in full. */
export function forfeitOpenCall(draft: Draft): void {
  if (!draft.goal.openCall) return;
  const { role, charge } = draft.goal.openCall;
  settle(draft.goal, charge);
  const message = 'The call was interrupted, and is charged in full.';
  emit(draft, { type: 'model.failed', data: { role, message, charge, retryInMs: null } });
}

function settle(goal: GoalState, charge: Charge): void {
  goal.openCall = null;
  goal.usage.inputTokens += charge.inputTokens;
  goal.usage.cachedTokens += charge.cachedTokens;
  goal.usage.outputTokens += charge.outputTokens;
  goal.usage.costUsd += charge.costUsd;
}

function openCallOf({ openCall }: GoalState) {
  if (!openCall) throw new Error('A model call was settled without being reserved.');
  return openCall;
}

/** Monthly ceilings are shared among goals, so the room under them comes with each reservation. */
import type { Headroom } from '@pawl/proto';
import { block, type Draft } from './draft.ts';
import type { Reservation } from './input.ts';

const WAIT_MS = 500;

/** How long an answer the ceilings can pay for. Undefined when there is to be no call now: the goal waits or stops. */
export function withinCeilings(
  draft: Draft,
  call: Reservation,
  wanted: number,
  leastUseful: number,
): number | undefined {
  const { goal, now } = draft;
  const { headroom = [], price, model } = call;
  const inDollars = headroom.find(({ maxCostUsd }) => maxCostUsd !== null);
  if (inDollars && !price) {
    const advice = 'Ask an admin for a model that has one, or for a ceiling in tokens.';
    block(
      draft,
      'usage_unknown',
      `No price is known for ${model}, so the ceiling of ${payerOf(inDollars)} cannot be kept. ${advice}`,
    );
    return undefined;
  }

  const short = headroom.filter((ceiling) => affordable(ceiling, call) < wanted);
  const spent = short.find((ceiling) => !ceiling.othersAreCalling && affordable(ceiling, call) < leastUseful);
  if (spent) {
    const limits = [
      spent.maxCostUsd !== null && `${spent.maxCostUsd} US dollars`,
      spent.maxTokens !== null && `${spent.maxTokens} tokens`,
    ];
    block(
      draft,
      'ceiling',
      `The monthly ceiling of ${payerOf(spent)} (${limits.filter(Boolean).join(', ')}) has too little left for the next model call. ` +
        `Verified rounds are kept. Once an admin raises it, or a new month begins in UTC, run \`pawl resume ${goal.id}\`.`,
    );
    return undefined;
  }
  // A call seldom uses all that it reserved, so room is likely to come back.
  if (short.some(({ othersAreCalling }) => othersAreCalling)) {
    goal.outage = { since: now, attempts: 0, ...goal.outage, retryAt: now + WAIT_MS };
    return undefined;
  }
  if (goal.outage?.attempts === 0) goal.outage = null;
  return Math.min(wanted, ...short.map((ceiling) => affordable(ceiling, call)));
}

const payerOf = ({ scope, name }: Headroom) => `${scope} ${name}`;

function affordable({ maxTokens, tokens, maxCostUsd, costUsd }: Headroom, { inputTokens, price }: Reservation): number {
  const { input, output } = price ?? { input: 0, output: 0 };
  const dollars = (maxCostUsd ?? Infinity) - costUsd - inputTokens * input;
  const withinCost = dollars < 0 ? 0 : output > 0 ? Math.floor(dollars / output) : Infinity;
  return Math.min((maxTokens ?? Infinity) - tokens - inputTokens, withinCost);
}

import { z } from 'zod';

const count = z.int().positive();

export const Budget = z.strictObject({
  maxRounds: count,
  timeoutSeconds: count,
  maxCalls: count,
  maxTokens: count.nullable(),
  maxCostUsd: z.number().positive().nullable(),
});
export type Budget = z.infer<typeof Budget>;

export const DEFAULT_BUDGET: Budget = {
  maxRounds: 25,
  timeoutSeconds: 86_400,
  maxCalls: 1000,
  maxTokens: null,
  maxCostUsd: null,
};

export const Tokens = z.object({
  inputTokens: z.number().describe('Includes cached tokens.'),
  cachedTokens: z.number(),
  outputTokens: z.number(),
});
export type Tokens = z.infer<typeof Tokens>;

/** What one model call is charged. */
export const Charge = Tokens.extend({ costUsd: z.number() });
export type Charge = z.infer<typeof Charge>;

export const Usage = Charge.extend({
  calls: z.int(),
  unpricedCalls: z.int().describe('Replies from a model with no known price. `costUsd` leaves them out.'),
  toolCalls: z.int(),
  activeSeconds: z.number(),
});
export type Usage = z.infer<typeof Usage>;

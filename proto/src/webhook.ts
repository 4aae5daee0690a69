/** The settings of lifecycle webhooks. */
import { z } from 'zod';
import { type EventType, STOP_EVENTS } from './event.ts';
import { list, Name } from './text.ts';

export const WEBHOOK_EVENTS = [
  'goal.started',
  'goal.resumed',
  'round.started',
  'round.landed',
  'round.rolled_back',
  'round.unchanged',
  'pull_request.opened',
  ...STOP_EVENTS,
] as const satisfies EventType[];

/** A server is given a file or a variable for each secret, and the chart a Secret's key. */
export const webhookSettings = <Secret extends z.ZodType>(secret: Secret) =>
  list(
    z.strictObject({
      name: Name.describe('What it is still owed is kept under this name.'),
      url: z.url({ protocol: /^https?$/ }),
      secret,
      events: list(z.enum(WEBHOOK_EVENTS)).min(1).optional().describe('Left out, all of them.'),
      workspaces: list(Name).optional().describe('Left out, all of them.'),
    }),
  ).refine(
    (webhooks) => new Set(webhooks.map((webhook) => 'name' in webhook && webhook.name)).size === webhooks.length,
    'each needs a name of its own',
  );

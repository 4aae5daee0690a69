/** Where forges send their webhooks. The signature is the only proof of the sender. */
import { hash } from 'node:crypto';
import { RetryAfter } from '@pawl/followers';
import type { Context } from '@pawl/jobs';
import { Fault, LIMITS, messageOf } from '@pawl/proto';
import { parseJson } from '@pawl/proto/json';
import type { Api } from '../gateway.ts';
import { sendProblem } from '../problem.ts';
import { readSecret } from '../secret.ts';
import { type Hook, serveSigned } from '../signed-routes.ts';
import { DIALECTS } from './connect.ts';
import { type Answer, answerReview } from './review.ts';

export async function serveReviews(app: Api, context: Context): Promise<void> {
  for (const { kind, webhookSecret } of context.integrations?.forges ?? []) {
    if (!webhookSecret) continue;
    await readSecret(webhookSecret).catch((error) => {
      throw new Fault('invalid', `The webhookSecret of the ${kind} forge cannot be used. ${messageOf(error)}`);
    });
    const dialect = DIALECTS[kind];

    await serveSigned(app, `/forges/${kind}`, LIMITS.forgeHookBytes, async (hook, reply) => {
      if (!dialect.isAuthentic(hook, await readSecret(webhookSecret))) {
        return sendProblem(reply, 401, 'The signature does not match the webhookSecret.');
      }
      // From here a refusal is a 200, or a stranger's reviews could make the forge switch a failing webhook off.
      const review = dialect.reviewIn(payloadOf(hook));
      if (!review) return { outcome: 'ignored', detail: 'It is not a review that asks for changes.' } satisfies Answer;
      const delivery = `delivery ${hash('sha256', hook.body).slice(0, 32)}`;
      const answer = await answerReview(context, kind, review, delivery).catch((error) => {
        throw error instanceof RetryAfter ? new Fault('transient', error.message) : error;
      });
      if (answer.outcome === 'refused') context.log.warn({ pullRequest: review.pull.url }, answer.detail);
      return answer;
    });
  }
}

/** GitHub sends a form unless it is told to send JSON. */
function payloadOf({ headers, body }: Hook): unknown {
  const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
  const payload = parseJson(isForm ? (new URLSearchParams(body.toString()).get('payload') ?? '') : body.toString());
  if (payload === undefined) throw new Fault('invalid', 'The payload is not JSON.');
  return payload;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, teamAccess } from '@pawl/jobs';
import { callModel, limitsOf, type ModelLimits, type ModelRequest, priceOf } from '@pawl/model';
import { type Charge, Fault, type ModelAccess, type ModelRole, type ReplyPart } from '@pawl/proto';
import { isRecovering } from '@pawl/rules';
import { observeModelCall } from '@pawl/telemetry';

type Attempt =
  | { kind: 'reply'; parts: ReplyPart[]; charge: Charge; truncated: boolean }
  | { kind: 'overflow' }
  /** The request had images and was refused, so the model may have no vision. */
  | { kind: 'blind' }
  /** The call failed and may be tried again, or a message from the user must be read first. */
  | { kind: 'again' };

export interface Meter {
  limits: ModelLimits;
  /** The only way to a model: the call is reserved before it is made, and settled after. */
  attempt(
    request: Pick<ModelRequest, 'system' | 'messages' | 'tools'>,
    inputTokens: number,
    isSummary: boolean,
  ): Promise<Attempt>;
}

/** When each model last answered this process. */
const lastAnswers = new Map<string, number>();

export async function openMeter(job: Job, role: ModelRole): Promise<Meter> {
  const access = await accessOf(job, role);
  const [limits, price] = await Promise.all([limitsOf(access), pricesOf(access.model)]);
  const cacheKey = `${job.goal.id}-${role}`;

  const server = `${access.model} ${access.baseUrl}`;
  // Failing fast helps whoever has just typed an address. It does not help a team's goal, or one that was queued.
  const isVouchedFor = () =>
    job.context.team !== undefined || (lastAnswers.get(server) ?? 0) > Date.parse(job.goal.createdAt);

  const meter: Meter = {
    limits,
    async attempt(request, inputTokens, isSummary) {
      const { outage } = job.goal;
      if (outage) await sleep(Math.max(0, outage.retryAt - Date.now()), undefined, { signal: job.signal });

      const { maxOutputTokens } = meter.limits;
      await job.report({
        type: 'reserve',
        reservation: { role, model: access.model, inputTokens, maxOutputTokens, price },
      });
      const reserved = job.goal.openCall?.charge;
      if (!reserved) return { kind: 'again' };

      const outcome = await observeModelCall(
        { goalId: job.goal.id, role, model: access.model, maxOutputTokens: reserved.outputTokens },
        () => callModel(access, { ...request, cacheKey, maxOutputTokens: reserved.outputTokens }, job.signal),
      );
      if (outcome.kind === 'failure') {
        if (
          outcome.cause === 'refused' &&
          request.messages.some((message) => message.role === 'user' && message.images?.length)
        ) {
          await job.report({ type: 'call_failed', failure: { ...outcome, cause: 'busy', retryAfterMs: 0 } });
          return { kind: 'blind' };
        }
        await job.report({ type: 'call_failed', failure: { ...outcome, vouchedFor: isVouchedFor() } });
        if (outcome.cause !== 'overflow') return { kind: 'again' };
        // The refusal may have told the window's real size.
        meter.limits = await limitsOf(access);
        return { kind: 'overflow' };
      }
      lastAnswers.set(server, Date.now());
      await job.report({ type: 'replied', reply: { ...outcome, isSummary } });
      return {
        kind: 'reply',
        parts: outcome.parts,
        charge: { ...reserved, ...outcome.tokens },
        truncated: outcome.truncated,
      };
    },
  };
  return meter;
}

async function accessOf({ context, goal }: Job, role: ModelRole): Promise<ModelAccess> {
  const part = role === 'actor' && isRecovering(goal) && goal.models.recovery ? 'recovery' : role;
  if (context.team) return teamAccess(context, part, goal.models[part] ?? goal.models.actor);
  const models = (await context.store.goals.lent(goal.id)).models ?? context.models;
  if (!models) throw new Fault('unavailable', 'The server no longer has a model. Set PAWL_MODEL and its key.');
  return role === 'actor' && isRecovering(goal) ? (models.recovery ?? models.actor) : models[role];
}

/** The dearest rates: a large request, since some models cost more past a threshold, all of it written to the cache. */
async function pricesOf(model: string) {
  const sample = 1_000_000;
  const costOf = (inputTokens: number, outputTokens: number) =>
    priceOf(model, { inputTokens, outputTokens, cachedTokens: 0 }, inputTokens);
  const [input, both] = await Promise.all([costOf(sample, 0), costOf(sample, sample)]);
  return input === null || both === null ? null : { input: input / sample, output: (both - input) / sample };
}

/**
 * One trace a round. Its ids follow from the goal and the round's number, so no message has to carry them: a job that
 * the sweeper hands out after a crash joins the same trace.
 */
import { hash, randomBytes } from 'node:crypto';
import { type Context, ROOT_CONTEXT, TraceFlags, trace } from '@opentelemetry/api';
import type { GoalState } from '@pawl/proto';

export type Round = Pick<GoalState, 'id' | 'workspace' | 'round'>;

export const tracer = trace.getTracer('pawl');

function idsOf({ id, round }: Round) {
  const digest = hash('sha256', `${id}/${round}`);
  return { traceId: digest.slice(0, 32), spanId: digest.slice(32, 48) };
}

export const attributesOf = ({ id, workspace, round }: Round) => ({
  'pawl.goal.id': id,
  'pawl.workspace': workspace,
  'pawl.round': round,
});

export const withinRound = (round: Round): Context =>
  trace.setSpanContext(ROOT_CONTEXT, { ...idsOf(round), traceFlags: TraceFlags.SAMPLED, isRemote: true });

let pinned: ReturnType<typeof idsOf> | undefined;

/** The API has no other way to start a span with given ids. */
export const idGenerator = {
  generateTraceId: () => pinned?.traceId ?? randomBytes(16).toString('hex'),
  generateSpanId: () => pinned?.spanId ?? randomBytes(8).toString('hex'),
};

/** Whether spans go anywhere. */
export const isTracing = (): boolean =>
  Boolean(process.env.OTEL_EXPORTER_OTLP_ENDPOINT || process.env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT);

/** Records the root span of a round that has just ended. Round 0 is the goal's preparation. */
export function traceRound(round: Round, began: Date): void {
  pinned = idsOf(round);
  const name = round.round === 0 ? 'preparation' : 'round';
  const span = tracer.startSpan(name, { root: true, startTime: began, attributes: attributesOf(round) });
  pinned = undefined;
  span.end();
}

/** `/metrics` needs no token, so no label names a workspace, a goal or a person. */
import { type GoalEvent, JobKind, Status } from '@pawl/proto';
import { Counter, collectDefaultMetrics, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

const registry = new Registry();

const metric = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
  name: `pawl_${name}`,
  help,
  labelNames,
  registers: [registry],
});
const buckets = exponentialBuckets(0.05, 2.5, 13);

const rounds = new Counter(metric('rounds_total', 'Rounds, by what became of their work.', 'outcome'));
const stops = new Counter(metric('goal_stops_total', 'Times that a goal stopped.', 'status', 'reason'));
const calls = new Counter(metric('model_calls_total', 'Settled model calls.', 'role', 'outcome'));
const tokens = new Counter(metric('model_tokens_total', 'Tokens charged. Input includes cached.', 'role', 'type'));
const cost = new Counter(metric('model_cost_usd_total', 'Dollars charged.', 'role'));

export const jobsRunning = new Gauge(metric('jobs_running', 'Jobs that this process holds.', 'job_kind'));
export const jobSeconds = new Histogram({
  ...metric('job_duration_seconds', 'How long each step of a goal took.', 'job_kind', 'outcome'),
  buckets,
});
export const callSeconds = new Histogram({
  ...metric('model_call_duration_seconds', 'How long each model call took.', 'role', 'model'),
  buckets,
});

/** The process that commits an event counts it, so a sum over all processes counts each once. */
export function countEvents(events: GoalEvent[]): void {
  for (const { type, data } of events) {
    if (type === 'round.landed' || type === 'round.rolled_back' || type === 'round.unchanged') {
      rounds.inc({ outcome: type.slice('round.'.length) });
    } else if ('stopReason' in data) {
      stops.inc({ status: type.slice('goal.'.length), reason: data.stopReason ?? 'none' });
    } else if (type === 'model.replied' || type === 'context.summarised' || type === 'model.failed') {
      const { role, charge } = data;
      calls.inc({ role, outcome: type === 'model.failed' ? 'failed' : 'replied' });
      tokens.inc({ role, type: 'input' }, charge.inputTokens);
      tokens.inc({ role, type: 'cached' }, charge.cachedTokens);
      tokens.inc({ role, type: 'output' }, charge.outputTokens);
      cost.inc({ role }, charge.costUsd);
    }
  }
}

interface QueueState {
  goals: Partial<Record<Status, number>>;
  overdue: JobKind[];
}

let readQueue: (() => Promise<QueueState>) | undefined;
const goals = new Gauge(metric('goals', 'Goals that have not ended. Every controller reports the same.', 'status'));
const overdue = new Gauge(metric('jobs_overdue', 'Jobs that no service has taken up for ten seconds.', 'job_kind'));

/** Each scrape then also reports the whole installation's queue. */
export function gaugeQueue(read: () => Promise<QueueState>): void {
  readQueue = read;
}

/** Adds Node's own figures: CPU, memory and event-loop lag. */
export const watchProcess = (): void => collectDefaultMetrics({ register: registry });

export const METRICS_TYPE = registry.contentType;

export async function scrapeMetrics(): Promise<string> {
  // While the database is away, these two go missing, and the rest are still served.
  const queue = await readQueue?.().catch(() => undefined);
  goals.reset();
  overdue.reset();
  if (queue) {
    for (const status of Status.exclude(['completed', 'cancelled']).options) {
      goals.set({ status }, queue.goals[status] ?? 0);
    }
    for (const job_kind of JobKind.options) overdue.set({ job_kind }, 0);
    for (const job_kind of queue.overdue) overdue.inc({ job_kind });
  }
  return registry.metrics();
}

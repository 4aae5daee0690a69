import { createTurns } from '@pawl/lock';
import type { JobKind } from '@pawl/proto';
import { jobOf, type Report } from '@pawl/rules';
import { observeJob } from '@pawl/telemetry';
import { loadGoal, tryChange } from './change.ts';
import type { Context } from './context.ts';
import { faultOf } from './fault.ts';
import { holdLease, type Job, type Lease } from './job.ts';
import { createStandby, type StandbyPlan } from './standby.ts';

/** How long the other replicas leave a job to the one that may have a sandbox on standby for it. */
const HEAD_START_MS = 50;

/** Does a step, and returns its result. It must be safe to run again after dying at any point. */
export type Handler = (job: Job) => Promise<Report>;

export interface Service {
  stop(): Promise<void>;
}

/** Claims and does each job of the given kinds that the bus tells of. */
export async function startWorker(
  context: Context,
  service: string,
  handlers: Partial<Record<JobKind, Handler>>,
  plan?: StandbyPlan,
): Promise<Service> {
  const leases = new Set<Lease>();
  const turns = createTurns();
  const standby = plan && createStandby(context, plan, enqueue);
  let stopping = false;

  async function claim(goalId: string): Promise<{ lease: Lease; kind: JobKind; handler: Handler } | undefined> {
    const stored = await loadGoal(context, goalId);
    const kind = jobOf(stored.state);
    if (!kind || stopping) return undefined;
    const handler = handlers[kind];
    if (!handler) return void standby?.duringJob(kind, stored.state);
    const outcome = await tryChange(context, stored, [{ from: 'scheduler', name: service, order: { type: 'claim' } }]);
    if (!outcome) return claim(goalId);
    if ('refusal' in outcome) return undefined;
    const spare = plan?.for.includes(kind) ? standby?.take(goalId) : undefined;
    return { lease: holdLease(context, service, outcome, spare), kind, handler };
  }

  async function work(goalId: string): Promise<void> {
    const claimed = await claim(goalId);
    if (!claimed) return;
    const { lease, kind, handler } = claimed;
    const { job } = lease;
    leases.add(lease);
    try {
      if (stopping) await lease.release();
      else await job.report(await observeJob(job.goal, () => handler(job).catch((error) => faultOf(job, error))));
    } catch (error) {
      if (!job.signal.aborted) throw error;
    } finally {
      lease.drop();
      leases.delete(lease);
      if (!stopping) standby?.afterJob(kind, job.goal);
    }
  }

  /** A goal's next job waits for its last to let go of the sandbox. */
  function enqueue(goalId: string): Promise<void> {
    return turns
      .take(goalId, () => work(goalId))
      .catch((err) => context.log.error({ err, goalId }, 'job left to the sweeper'));
  }

  const consume = (kind: JobKind) =>
    context.bus.consume(kind, ({ goalId }) => {
      if (context.team && plan?.for.includes(kind)) setTimeout(() => stopping || enqueue(goalId), HEAD_START_MS);
      else void enqueue(goalId);
    });

  const kinds = Object.keys(handlers) as JobKind[];
  const subscriptions = await Promise.all(kinds.map(consume));
  return {
    async stop() {
      stopping = true;
      standby?.stop();
      for (const unsubscribe of subscriptions) unsubscribe();
      await Promise.all([...leases].map((lease) => lease.release()));
      await turns.settled();
    },
  };
}

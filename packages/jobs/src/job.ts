import type { GoalState } from '@pawl/proto';
import { HEARTBEAT_MS, type Input, type Report } from '@pawl/rules';
import type { StoredGoal } from '@pawl/store';
import pLimit from 'p-limit';
import { changeGoal } from './change.ts';
import type { Context } from './context.ts';
import type { Spare } from './sandbox.ts';

/** One claim on one goal's present step. */
export interface Job {
  readonly context: Context;
  /** The goal as of the last report. */
  readonly goal: GoalState;
  /** Aborts once the job is over: finished, revoked by a person, or claimed by another worker. */
  readonly signal: AbortSignal;
  /** Commits the reports together. Rejects with the signal's reason if the job is over, by these reports or before. */
  report(...reports: Report[]): Promise<void>;
  /** Sends a report with the next one, to save a commit. It is lost if the process dies first. */
  defer(...reports: Report[]): void;
  /** Gives up the sandbox that was on standby for this job, once. It closes with the job. */
  takeSpare(): Spare | undefined;
}

export interface Lease {
  job: Job;
  /** Gives the job up, so that another worker need not wait for the lease to run out. */
  release(): Promise<void>;
  /** Stops renewing. */
  drop(): void;
}

export function holdLease(context: Context, service: string, claimed: StoredGoal, spare?: Spare): Lease {
  const { id, fence } = claimed.state;
  const over = new AbortController();
  const deferred: Report[] = [];
  const spares = [spare];
  let known = claimed;
  const inTurn = pLimit(1);

  // The job outlives a heartbeat that fails, so deferred reports never go with one: the journal would have a hole.
  const heartbeat = setInterval(() => {
    send([{ type: 'heartbeat' }]).catch((err) => over.signal.aborted || context.log.warn({ err }, 'lease not renewed'));
  }, HEARTBEAT_MS);
  const unlisten = context.bus.listen(id, (news) => news.fence > fence && drop());

  function drop(): void {
    clearInterval(heartbeat);
    unlisten();
    over.abort();
    spare?.lifetime.abort(over.signal.reason);
  }

  async function commit(reports: Report[]): Promise<void> {
    over.signal.throwIfAborted();
    const inputs = reports.map((report): Input => ({ from: 'worker', name: service, fence, report }));
    const outcome = await changeGoal(context, id, inputs, known);
    if ('state' in outcome) known = outcome;
    if ('refusal' in outcome || known.state.fence !== fence) drop();
    over.signal.throwIfAborted();
  }

  const send = (batch: Report[]) => inTurn(commit, batch);
  const report = (...reports: Report[]) => send([...deferred.splice(0), ...reports]);

  return {
    job: {
      context,
      get goal() {
        return known.state;
      },
      signal: over.signal,
      report,
      defer: (...reports) => void deferred.push(...reports),
      takeSpare: () => spares.pop(),
    },
    release: () => report({ type: 'released' }).catch(drop),
    drop,
  };
}

/**
 * Hides a sandbox's start-up. The worker that did a goal's last job opens the sandbox for its next while another
 * service waits, and claims that job the moment that it hears of it. No project code runs before the claim.
 */
import type { GoalState, JobKind, News } from '@pawl/proto';
import type { Sandbox, SandboxSpec } from '@pawl/sandbox';
import { loadGoal, newsOf } from './change.ts';
import type { Context } from './context.ts';
import type { Job } from './job.ts';
import { locateSandbox, type Spare } from './sandbox.ts';

/** News can be lost, so a goal that has not come back by then is forgotten. */
const PATIENCE_MS = 3_600_000;

export interface StandbyPlan {
  role: SandboxSpec['role'];
  /** The jobs that will use the sandbox. */
  for: JobKind[];
  /** The jobs whose worker stands by. For a job of another service, that is whichever worker was called early. */
  after: JobKind[];
  /** The round that the sandbox will be part of, or undefined unless this is the time to open it. */
  roundOf(news: News): number | undefined;
  /** Whoever claims a job after `goal` was read ends this sandbox before touching its files. */
  furnish(context: Context, goal: GoalState, sandbox: Sandbox): Promise<unknown>;
}

/** Tells those on standby that the job is about to wait. A model call says so by itself. */
export const announceWait = ({ context, goal }: Job): void => context.bus.announce({ ...newsOf(goal), waiting: true });

export function createStandby(context: Context, plan: StandbyPlan, claim: (goalId: string) => Promise<void>) {
  const waits = new Map<string, { spare?: Spare; end(): void }>();

  async function open(goalId: string, signal: AbortSignal) {
    // Opening ends the role's other sandboxes, so news that came late must not lead to it.
    const { state } = await loadGoal(context, goalId);
    const round = plan.roundOf(newsOf(state));
    if (round === undefined) return undefined;
    const { runtime, spec } = await locateSandbox(context, state, plan.role, round);
    const sandbox = await runtime.open(spec, signal);
    await plan.furnish(context, (await loadGoal(context, goalId)).state, sandbox);
    return { runtime, spec, sandbox };
  }

  function begin(goal: GoalState, waiting: boolean): void {
    const { id } = goal;
    waits.get(id)?.end();
    const wait: { spare?: Spare; end(): void } = {
      end() {
        unlisten();
        clearTimeout(overdue);
        wait.spare?.lifetime.abort();
        if (waits.get(id) === wait) waits.delete(id);
      },
    };

    function hear(news: News): void {
      if (news.fence < goal.fence) return;
      if (news.job === null || news.job === 'cleanup') {
        wait.end();
      } else if (plan.for.includes(news.job)) {
        unlisten();
        void claim(id).then(wait.end);
      } else if (!wait.spare && news.waiting && plan.roundOf(news) !== undefined) {
        const lifetime = new AbortController();
        const spare = { lifetime, opening: open(id, lifetime.signal) };
        wait.spare = spare;
        // The job then opens one for itself, and says why if that fails too.
        spare.opening.catch((err) => {
          context.log.debug({ err }, 'no sandbox on standby');
          if (wait.spare === spare) lifetime.abort();
        });
      }
    }

    const overdue = setTimeout(wait.end, PATIENCE_MS).unref();
    const unlisten = context.bus.listen(id, hear);
    waits.set(id, wait);
    hear({ ...newsOf(goal), waiting });
  }

  return {
    /** Called as each job ends, with the goal as the job last saw it. */
    afterJob: (kind: JobKind, goal: GoalState): void => void (plan.after.includes(kind) && begin(goal, false)),
    /** Called when the worker is sent for while the goal is still in another service's job. */
    duringJob: (kind: JobKind, goal: GoalState): void =>
      void (plan.after.includes(kind) && !waits.has(goal.id) && begin(goal, true)),
    take(goalId: string): Spare | undefined {
      const wait = waits.get(goalId);
      const spare = wait?.spare;
      if (wait) wait.spare = undefined;
      return spare?.lifetime.signal.aborted ? undefined : spare;
    },
    stop(): void {
      for (const wait of waits.values()) wait.end();
    },
  };
}

import { Fault } from '@pawl/proto';
import { attach, type Enclosure } from './attach.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

/** Safe as a file's name, in a container's name and as a label's value. */
export const isGoalId = (text: string): boolean => /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i.test(text);

/** What this process has going on for one goal. */
interface Activity {
  turn: Promise<unknown>;
  sandboxes: Map<SandboxSpec['role'], Sandbox>;
}

/** The sandboxes that this process has open in one runtime. All work on one goal takes turns. */
export function createRoster() {
  const activities = new Map<string, Activity>();

  async function inTurn<Result>(goalId: string, work: (activity: Activity) => Promise<Result>): Promise<Result> {
    if (!isGoalId(goalId)) throw new Fault('invalid', `${JSON.stringify(goalId)} is not a goal's id.`);
    const activity = activities.get(goalId) ?? { turn: Promise.resolve(), sandboxes: new Map() };
    activities.set(goalId, activity);
    const result = activity.turn.then(() => work(activity));
    const turn = Promise.allSettled([result]).then(() => {
      if (activity.turn === turn && activity.sandboxes.size === 0) activities.delete(goalId);
    });
    activity.turn = turn;
    return result;
  }

  async function closeAll({ sandboxes }: Activity): Promise<void> {
    await Promise.allSettled(sandboxes.values().map((sandbox) => sandbox.close()));
  }

  return {
    inTurn,
    /** Closes the role's last sandbox. `enclose` must end whatever that, or another process, has left running. */
    open: (spec: SandboxSpec, signal: AbortSignal, enclose: () => Promise<Enclosure>) =>
      inTurn(spec.goalId, async ({ sandboxes }) => {
        signal.throwIfAborted();
        await Promise.allSettled([sandboxes.get(spec.role)?.close()]);
        const enclosure = await enclose().catch((error: unknown) => {
          throw signal.aborted ? signal.reason : error;
        });
        // Another replica may be the one to remove the goal, so a closed sandbox takes itself off the roster.
        const forget = async () => sandboxes.get(spec.role) === sandbox && sandboxes.delete(spec.role);
        const destroy = () => enclosure.destroy().finally(() => void inTurn(spec.goalId, forget));
        const sandbox: Sandbox = attach({ ...enclosure, destroy }, spec, signal);
        sandboxes.set(spec.role, sandbox);
        signal.throwIfAborted();
        return sandbox;
      }),
    remove: (goalId: string, erase: () => Promise<void>) =>
      inTurn(goalId, (activity) => closeAll(activity).then(erase)),
    async close(): Promise<void> {
      await Promise.all([...activities.keys()].map((goalId) => inTurn(goalId, closeAll)));
    },
  };
}

import { createTurns } from '@pawl/lock';
import { Fault } from '@pawl/proto';
import { attach, type Enclosure } from './attach.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

/** Safe as a file's name, in a container's name and as a label's value. */
export const isGoalId = (text: string): boolean => /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i.test(text);

type Open = Map<SandboxSpec['role'], Sandbox>;

/** The sandboxes that this process has open in one runtime. All work on one goal takes turns. */
export function createRoster() {
  const turns = createTurns();
  const byGoal = new Map<string, Open>();

  async function inTurn<Result>(goalId: string, work: (sandboxes: Open) => Promise<Result>): Promise<Result> {
    if (!isGoalId(goalId)) throw new Fault('invalid', `${JSON.stringify(goalId)} is not a goal's id.`);
    return turns.take(goalId, () => {
      const sandboxes: Open = byGoal.get(goalId) ?? new Map();
      byGoal.set(goalId, sandboxes);
      return work(sandboxes).finally(() => sandboxes.size === 0 && byGoal.delete(goalId));
    });
  }

  async function closeAll(sandboxes: Open): Promise<void> {
    await Promise.allSettled(sandboxes.values().map((sandbox) => sandbox.close()));
  }

  return {
    inTurn,
    /** Closes the role's last sandbox. `enclose` must end whatever that, or another process, has left running. */
    open: (spec: SandboxSpec, signal: AbortSignal, enclose: () => Promise<Enclosure>) =>
      inTurn(spec.goalId, async (sandboxes) => {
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
      inTurn(goalId, (sandboxes) => closeAll(sandboxes).then(erase)),
    async close(): Promise<void> {
      await Promise.all([...new Set([...byGoal.keys(), ...turns.busy()])].map((goalId) => inTurn(goalId, closeAll)));
    },
  };
}

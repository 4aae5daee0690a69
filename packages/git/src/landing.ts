import { Fault } from '@pawl/proto';
import { isAncestor, isEmptyRoot } from './commits.ts';
import type { Landing, LandRequest } from './mirror-api.ts';
import type { Store } from './store.ts';

/** `raced`: the branch was no longer where it had been seen. */
export type Step = { kind: 'done' } | { kind: 'raced' } | { kind: 'waiting'; obstacle: string };

/** A repository's branches, here or on a remote. */
export interface Branches {
  /** The tips of those that exist. Each is in the mirror afterwards. */
  tips(names: string[]): Promise<Map<string, string>>;
  /** Fast-forwards a branch, or creates it when `from` is null. */
  advance(branch: string, from: string | null, to: string): Promise<Step>;
}

const RACES = 5;

/** Advances `target`, if there is one, and the goal's branch. */
export async function landOnBranches(store: Store, branches: Branches, request: LandRequest, target: string | null) {
  for (let race = 0; race < RACES; race++) {
    const landing = await attempt(store, branches, request, target);
    if (landing) return landing;
  }
  throw new Fault('transient', `${target ?? request.goalBranch} kept moving while Pawl tried to land on it.`);
}

/** Null when a branch moved meanwhile. */
async function attempt(store: Store, branches: Branches, request: LandRequest, target: string | null) {
  const { commit, goalBranch, delivered } = request;
  const tips = await branches.tips(target ? [goalBranch, target] : [goalBranch]);

  async function landOn(branch: string): Promise<Landing | null> {
    const tip = tips.get(branch) ?? null;
    const landed: Landing = { kind: 'landed', where: branch };
    if (tip === commit) return landed;
    const moved = tip !== null && !(await isAncestor(store, tip, commit));
    if (moved && (await isAncestor(store, commit, tip))) return landed;

    const removed = branch === target && !(tip && (await isAncestor(store, delivered, tip)));
    if (removed && !(await isEmptyRoot(store, delivered))) {
      const cause = tip ? `no longer holds ${delivered.slice(0, 12)}, which this work builds on` : 'has been deleted';
      const remedy = `Merge or cherry-pick what you want from ${goalBranch}.`;
      return {
        kind: 'waiting',
        obstacle: `${branch} ${cause}, and landing would put back what was removed. ${remedy}`,
      };
    }
    if (moved) return { kind: 'moved', tip };

    const step = await branches.advance(branch, tip, commit);
    if (step.kind === 'raced') return null;
    return step.kind === 'done' ? landed : step;
  }

  if (!target) return landOn(goalBranch);
  // The target goes first. If it has moved, the round is replayed, and the goal's branch must be able to follow that.
  const landing = await landOn(target);
  if (!landing || landing.kind === 'moved') return landing;
  const own = await landOn(goalBranch);
  return own && (landing.kind === 'landed' || own.kind === 'landed') ? landing : own;
}

import type { Mirror } from '@pawl/git';
import type { Job } from '@pawl/jobs';
import { commandsFor } from '@pawl/project';
import type { Commands, GoalState, Settings } from '@pawl/proto';
import type { Sandbox } from '@pawl/sandbox';
import { checkOut } from '@pawl/tree';
import { keepInstalled } from './dependencies.ts';

/** The working tree in the sandbox, and the commit that the round began from. */
export interface Tree {
  sandbox: Sandbox;
  mirror: Mirror;
  base: string;
}

/** What the actor's tools work with. */
export interface Hands extends Tree {
  settings: Settings;
  /** Whether a tool has printed this text in the present round. */
  hasSeen(text: string): boolean;
}

export interface Workbench {
  commands: Commands;
  /** The output of a set-up that failed. Mending it may be the goal, so the actor is told and carries on. */
  setupFailure: string | null;
}

export const attemptRef = (round: number): string => `attempt-${round}`;

export const attemptBranches = ({ attempts }: GoalState): Record<string, string> =>
  Object.fromEntries(attempts.map(({ round, commit }) => [attemptRef(round), commit]));

/** Puts the sandbox at the round's base, with its dependencies installed. */
export async function layOut(job: Job, tree: Tree): Promise<Workbench> {
  const { goal } = job;
  const { sandbox, mirror, base } = tree;
  const [commands] = await Promise.all([
    goal.evidence?.commands ?? commandsFor(mirror, base, goal.settings),
    checkOut(sandbox, mirror, base, attemptBranches(goal)),
  ]);
  const setupFailure = commands.setup ? await keepInstalled(job, tree, commands.setup) : null;
  return { commands, setupFailure };
}

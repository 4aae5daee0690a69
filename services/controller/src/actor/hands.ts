import type { Mirror } from '@pawl/git';
import type { Job } from '@pawl/jobs';
import { commandsFor } from '@pawl/project';
import type { Commands, Settings } from '@pawl/proto';
import type { Sandbox } from '@pawl/sandbox';
import { checkOut, setUp } from '@pawl/tree';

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

const LAST_SETUP = '"$HOME/.pawl-setup"';

/** Puts the sandbox at the round's base, with its dependencies installed. */
export async function layOut(job: Job, sandbox: Sandbox, mirror: Mirror, base: string): Promise<Workbench> {
  const { goal } = job;
  const keep = Object.fromEntries(goal.attempts.map(({ round, commit }) => [attemptRef(round), commit]));
  const [commands, { fresh }] = await Promise.all([
    goal.evidence?.commands ?? commandsFor(mirror, base, goal.settings),
    checkOut(sandbox, mirror, base, { keep }),
  ]);
  if (!commands.setup) return { commands, setupFailure: null };

  const last = await sandbox.transfer(`[ -f ${LAST_SETUP} ] && [ "$(< ${LAST_SETUP})" = "$1" ]`, {
    args: [commands.setup],
    maxBytes: 1,
  });
  if (last.exitCode === 0 && !fresh) return { commands, setupFailure: null };

  await job.report({ type: 'setting_up', command: commands.setup });
  const result = await setUp(sandbox, commands.setup, {
    timeoutSeconds: goal.settings.checkTimeoutSeconds,
    maxBytes: 4096,
  });
  if (result.exitCode !== 0) return { commands, setupFailure: result.output };
  await sandbox.transfer(`printf %s "$1" > ${LAST_SETUP}`, { args: [commands.setup], maxBytes: 1 });
  return { commands, setupFailure: null };
}

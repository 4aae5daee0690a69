import type { Mirror } from '@pawl/git';
import type { Job } from '@pawl/jobs';
import { filesAt, manifestsOf } from '@pawl/project';
import type { Sandbox } from '@pawl/sandbox';
import { setUp } from '@pawl/tree';

/** Succeeds if the last set-up was $1. Otherwise it forgets that one, which the next may leave half undone. */
const IS_INSTALLED = '[ "$(< "$HOME/.pawl-setup")" = "$1" ] || { rm -f "$HOME/.pawl-setup"; false; }';

/** Runs set-up, unless the sandbox already holds what the base's manifests call for. Returns a failure's output. */
export async function keepInstalled(
  job: Job,
  { sandbox, mirror, base }: { sandbox: Sandbox; mirror: Mirror; base: string },
  command: string,
  treeIsNew: boolean,
): Promise<string | null> {
  const { attempts, landed, round, settings } = job.goal;
  const manifestsAt = async (commit: string) =>
    (await mirror.has(commit)) && manifestsOf(await filesAt(mirror, commit));
  // The actor may have installed what its last round asked for, and that round may since have been undone.
  const undone = [...attempts, ...landed].filter((each) => each.round === round - 1 && each.commit !== base);
  const [wanted, ...tried] = await Promise.all([base, ...undone.map(({ commit }) => commit)].map(manifestsAt));

  const stamp = JSON.stringify([command, wanted]);
  const isStale = treeIsNew || tried.some((manifests) => manifests !== wanted);
  const last = await sandbox.transfer(IS_INSTALLED, { args: [isStale ? 'stale' : stamp], maxBytes: 1 });
  if (last.exitCode === 0) return null;

  await job.report({ type: 'setting_up', command });
  const result = await setUp(sandbox, command, { timeoutSeconds: settings.checkTimeoutSeconds, maxBytes: 4096 });
  if (result.exitCode !== 0) return result.output;
  await sandbox.transfer('printf %s "$1" > "$HOME/.pawl-setup"', { args: [stamp], maxBytes: 1 });
  return null;
}

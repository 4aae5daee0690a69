import type { Mirror } from '@pawl/git';
import type { Job } from '@pawl/jobs';
import { filesAt, manifestsOf } from '@pawl/project';
import type { Sandbox } from '@pawl/sandbox';
import { noteSetUp, setUp, wasSetUp } from '@pawl/tree';

/** Runs set-up, unless the sandbox already holds what the base's manifests call for. Returns a failure's output. */
export async function keepInstalled(
  job: Job,
  { sandbox, mirror, base }: { sandbox: Sandbox; mirror: Mirror; base: string },
  command: string,
): Promise<string | null> {
  const { attempts, landed, round, settings } = job.goal;
  const manifestsAt = async (commit: string) =>
    (await mirror.has(commit)) && manifestsOf(await filesAt(mirror, commit));
  // The actor may have installed what its last round asked for, and that round may since have been undone.
  const undone = [...attempts, ...landed].filter((each) => each.round === round - 1 && each.commit !== base);
  const [wanted, ...tried] = await Promise.all([base, ...undone.map(({ commit }) => commit)].map(manifestsAt));

  const stamp = JSON.stringify([command, wanted]);
  if (tried.every((manifests) => manifests === wanted) && (await wasSetUp(sandbox, stamp))) return null;

  await job.report({ type: 'setting_up', command });
  const result = await setUp(sandbox, command, { timeoutSeconds: settings.checkTimeoutSeconds, maxBytes: 4096 });
  if (result.exitCode !== 0) return result.output;
  await noteSetUp(sandbox, stamp);
  return null;
}

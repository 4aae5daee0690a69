import { type Mirror, records, type Shipment } from '@pawl/git';
import type { Sandbox } from '@pawl/sandbox';
import { attempt, call, pathList, TreeFault, workIn } from './script.ts';

/** Each removed .gitignore can uncover more stray files. */
const SWEEPS = 5;

/**
 * Makes the workspace a clean checkout of `commit`, keeping ignored files, dependencies and what set-up made.
 * `keep` adds branches. `fresh` says that nothing was there to keep, so set-up has yet to run.
 */
export async function checkOut(
  sandbox: Sandbox,
  mirror: Mirror,
  commit: string,
  options: { keep?: Record<string, string> } = {},
): Promise<{ fresh: boolean }> {
  const { keep = {} } = options;
  const held = (await call(sandbox, 'state')).toString().split(/\s/).filter(Boolean);
  if (held.length > 0) {
    try {
      await switchTo(sandbox, mirror, commit, keep, held);
      return { fresh: false };
    } catch (error) {
      if (!(error instanceof TreeFault)) throw error;
    }
  }
  await switchTo(sandbox, mirror, commit, keep, []);
  return { fresh: true };
}

/** Whether the last `checkOut` on this volume was of `commit`, and ran to its end. */
export async function isCheckedOut(sandbox: Sandbox, commit: string): Promise<boolean> {
  return (await attempt(sandbox, 'checked_out', { args: [commit] })).exitCode === 0;
}

/** What the script's `receive` takes. */
export const delivery = (commit: string, { tree, furnished, held, shallow, pack }: Shipment) => ({
  args: [commit, tree, furnished, held.join(' '), shallow.map((id) => `${id}\n`).join(''), pack ? 'pack' : ''],
  stdin: pack ?? undefined,
});

async function switchTo(
  sandbox: Sandbox,
  mirror: Mirror,
  commit: string,
  keep: Record<string, string>,
  held: string[],
) {
  const shipment = await mirror.ship({ commit, others: Object.values(keep), held });
  const refs = Object.entries(keep).map(([name, id]) => `${id} refs/heads/${name}\n`);
  // An inactive submodule is one that set-up's `git submodule update --init` passes over.
  const config = shipment.submodules.map(
    (path) => `[submodule]\nactive = ${JSON.stringify(`:(exclude,literal)${path}`)}\n`,
  );
  const { args, stdin } = delivery(commit, shipment);
  const verb = held.length > 0 ? 'switch' : 'start_over';
  let untracked = records(await call(sandbox, verb, { args: [...args, refs.join(''), config.join('')], stdin }));
  if (untracked.length === 0) return;

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const { added, folders, marked } = await workIn(sandbox, [], untracked);
    const strayFolders = sweep === 0 && folders.some((folder) => !marked.includes(folder));
    if (added.length === 0 && !strayFolders) break;
    const spared = marked.map((folder) => `/${folder.replace(/[\\*?[]/g, '\\$&')}/`);
    untracked = records(await call(sandbox, 'sweep', { args: spared, stdin: pathList(added) }));
  }
  await call(sandbox, 'finish');
}

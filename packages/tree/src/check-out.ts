import { isDeepStrictEqual } from 'node:util';
import { type Mirror, records, type Shipment } from '@pawl/git';
import type { Sandbox } from '@pawl/sandbox';
import { attempt, call, pathList, TreeFault, workIn } from './script.ts';

/** Each removed .gitignore can uncover more stray files. */
const SWEEPS = 5;
/** What the script's `state` says of a workspace that is empty. */
const EMPTY = 'empty';

/** Names, and the commits that they point to. */
type Branches = Record<string, string>;

/** What a checkout left in a sandbox. */
interface Laid {
  commit: string;
  branches: Branches;
  held: string[];
  /** The workspace holds the commit's files and nothing else. */
  isBare: boolean;
}

const untouched = new WeakMap<Sandbox, Laid>();

/** Makes the workspace a clean checkout of `commit`, keeping ignored files, dependencies and what set-up made. */
export async function checkOut(sandbox: Sandbox, mirror: Mirror, commit: string, branches: Branches = {}) {
  const known = untouched.get(sandbox);
  untouched.delete(sandbox);
  if (known?.commit === commit && isDeepStrictEqual(known.branches, branches)) return;
  await lay(sandbox, mirror, { commit, branches }, known);
}

/** Does most of the next `checkOut`'s work early, on a guess. Nothing else may use the sandbox in between. */
export async function checkOutAhead(sandbox: Sandbox, mirror: Mirror, commit: string, branches: Branches = {}) {
  untouched.set(sandbox, await lay(sandbox, mirror, { commit, branches }));
}

async function lay(sandbox: Sandbox, mirror: Mirror, wanted: Pick<Laid, 'commit' | 'branches'>, known?: Laid) {
  const state = known?.held ?? (await call(sandbox, 'state')).toString().split(/\s/).filter(Boolean);
  const isBare = state[0] === EMPTY;

  async function by(verb: 'advance' | 'switch' | 'start_over', held: string[]): Promise<Laid> {
    const shipment = await mirror.ship({ commit: wanted.commit, others: Object.values(wanted.branches), held });
    await sweep(sandbox, records(await call(sandbox, verb, order(wanted, shipment))));
    return { ...wanted, held: shipment.held, isBare };
  }

  if (!isBare && state.length > 0) {
    try {
      return await by(known?.isBare ? 'advance' : 'switch', state);
    } catch (error) {
      if (!(error instanceof TreeFault)) throw error;
    }
  }
  return by('start_over', []);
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

/** What the script's `switch` takes. */
function order({ commit, branches }: Pick<Laid, 'commit' | 'branches'>, shipment: Shipment) {
  const refs = Object.entries(branches).map(([name, id]) => `${id} refs/heads/${name}\n`);
  // An inactive submodule is one that set-up's `git submodule update --init` passes over.
  const config = shipment.submodules.map(
    (path) => `[submodule]\nactive = ${JSON.stringify(`:(exclude,literal)${path}`)}\n`,
  );
  const { args, stdin } = delivery(commit, shipment);
  return { args: [...args, refs.join(''), config.join('')], stdin };
}

/** Removes what is neither the commit's, nor ignored, nor a dependency. */
async function sweep(sandbox: Sandbox, found: string[]): Promise<void> {
  if (found.length === 0) return;
  let untracked = found;
  for (let pass = 0; pass < SWEEPS; pass++) {
    const { added, folders, marked } = await workIn(sandbox, [], untracked);
    const strayFolders = pass === 0 && folders.some((folder) => !marked.includes(folder));
    if (added.length === 0 && !strayFolders) break;
    const spared = marked.map((folder) => `/${folder.replace(/[\\*?[]/g, '\\$&')}/`);
    untracked = records(await call(sandbox, 'sweep', { args: spared, stdin: pathList(added) }));
  }
  await call(sandbox, 'finish');
}

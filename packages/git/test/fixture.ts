import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { createMirrors } from '../src/index.ts';

process.env.GIT_CONFIG_GLOBAL = '/dev/null';
process.env.GIT_CONFIG_NOSYSTEM = '1';

export const goalBranch = 'pawl/goal';

/** Makes a commit that only the mirror has, as a round would. `change` is files, or a function of a scratch clone. */
async function makeRound(mirror, parent, change) {
  const scratch = makeRepository({}, { commit: false });
  const { pack, shallow } = await mirror.ship({ commit: parent, others: [], held: [] });
  scratch.write({ '.git/objects/pack/pack-1.pack': Buffer.concat(await Array.fromAsync(pack)) });
  if (shallow.length) scratch.write({ '.git/shallow': `${shallow.join('\n')}\n` });
  scratch.git('index-pack', '.git/objects/pack/pack-1.pack');
  scratch.git('reset', '--hard', parent);
  if (typeof change === 'function') change(scratch);
  else scratch.write(change);
  scratch.git('add', '--all', '--force');
  const tree = scratch.git('write-tree');
  const admitted = await mirror.admit({ pack: packOf(scratch, [tree, `^${parent}^{tree}`]), tree, base: parent });
  if (admitted.kind === 'refused') throw new Error(admitted.reason);
  return mirror.commit({ tree, parents: [parent], message: 'Round' });
}

const packOf = (repository, revisions) =>
  execFileSync('git', ['pack-objects', '--revs', '--stdout', '-q', '--window=0'], {
    cwd: repository.path,
    input: `${revisions.join('\n')}\n`,
    maxBuffer: Infinity,
  });

/** A goal that has started on a repository. */
export async function startGoal(repository, options = {}) {
  const { dir = tempDir(), location = repository.path, credential, from, branch = goalBranch } = options;
  const mirror = await createMirrors(dir).open({ location, credential });
  const start = await mirror.start({ goalBranch: branch, from });
  const request = (commit, more) => ({
    commit,
    goalBranch: branch,
    start,
    delivered: start.commit,
    deliver: true,
    ...more,
  });
  return {
    dir,
    mirror,
    start,
    request,
    round: (change, parent = start.commit) => makeRound(mirror, parent, change),
    land: (commit, more) => mirror.land(request(commit, more)),
    paths: async () => (await mirror.list(start.commit)).map(({ path }) => path),
  };
}

/** Everything in a working tree: contents by path, with links and empty folders marked. */
export function contentsOf(root, folder = '') {
  const entries = readdirSync(join(root, folder), { withFileTypes: true }).filter(({ name }) => name !== '.git');
  if (entries.length === 0 && folder) return { [folder]: '(empty folder)' };
  const parts = entries.map((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return contentsOf(root, path);
    const file = join(root, path);
    return { [path]: entry.isSymbolicLink() ? `-> ${readlinkSync(file)}` : readFileSync(file, 'utf8') };
  });
  return Object.assign({}, ...parts);
}

export const statusOf = (repository) => repository.git('status', '--short', '--branch', '-uall').split('\n').slice(1);

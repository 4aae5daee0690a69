/** What a round costs in git alone, with no sandbox, database or model. */
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { tempDir } from '../repository.ts';
import { median } from './figures.ts';

async function git(cwd, args, input = undefined) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'index.version=4', 'core.fsync=none'];
  const running = promisify(execFile)('git', [...settings.flatMap((each) => ['-c', each]), ...args], {
    cwd,
    encoding: 'buffer',
  });
  running.child.stdin.on('error', () => {}).end(input);
  return (await running).stdout;
}

const idOf = async (cwd, ...args) => String(await git(cwd, args)).trim();

/** The actor's work becomes a commit, is checked into the mirror, reaches the verifier and the user, and is shown. */
async function round({ actor, mirror, verifier, user }, base, path) {
  const send = async (from, to, commit, ...flags) =>
    git(
      to,
      ['unpack-objects', ...flags],
      await git(from, ['pack-objects', '--stdout', '--revs'], `${commit}\n^${base}\n`),
    );

  await Promise.all([git(actor, ['diff-files', '--name-only']), git(actor, ['ls-files', '--others', '--directory'])]);
  await git(actor, ['update-index', '--add', path]);
  const commit = await idOf(actor, 'commit-tree', '-p', base, '-m', 'Round', await idOf(actor, 'write-tree'));
  await send(actor, mirror, commit, '--strict');
  for (const checkout of [verifier, user]) {
    await send(mirror, checkout, commit);
    await git(checkout, ['read-tree', '-m', '-u', base, commit]);
  }
  await git(user, ['update-ref', 'HEAD', commit]);
  await git(mirror, ['diff-tree', '-p', base, commit]);
  return commit;
}

export async function floorOf(repository, rounds) {
  const copies = { actor: tempDir(), mirror: tempDir(), verifier: tempDir(), user: tempDir() };
  for (const [name, folder] of Object.entries(copies)) {
    await git(folder, ['clone', '--shared', ...(name === 'mirror' ? ['--bare'] : []), repository.path, '.']);
  }
  // Git rereads the files that were written in the same second as its index.
  await sleep(1000);
  for (const folder of [copies.actor, copies.verifier, copies.user]) await git(folder, ['status']);

  const times = [];
  let head = repository.git('rev-parse', 'HEAD');
  for (let turn = 0; turn < rounds; turn++) {
    writeFileSync(join(copies.actor, `floor${turn}.js`), `export const turn = ${turn};\n`);
    const began = performance.now();
    head = await round(copies, head, `floor${turn}.js`);
    times.push(performance.now() - began);
  }
  return Math.round(median(times));
}

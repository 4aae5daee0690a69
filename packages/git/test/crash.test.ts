import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { contentsOf, goalBranch, startGoal, statusOf } from './fixture.ts';

/** False if the landing ran to its end first. */
async function crashAt(step, repository, goal, commit) {
  const job = JSON.stringify({ dir: goal.dir, location: repository.path, request: goal.request(commit), step });
  const child = spawn(process.execPath, [join(import.meta.dirname, 'crashing-land.ts'), job], {
    detached: true,
    stdio: 'inherit',
    env: { ...process.env, NODE_COMPILE_CACHE: join(goal.dir, 'compiled') },
  });
  const [code, signal] = await once(child, 'exit');
  if (!signal) expect(code).toBe(0);
  return signal !== null;
}

async function prepare(kind) {
  const repository = makeRepository({ a: 'a', b: 'b', 'old/c': 'c' });
  if (kind === 'uncommitted') repository.write({ draft: 'd' });
  const goal = await startGoal(repository);
  const commit = await goal.round((tree) => [
    tree.write({ old: null }),
    tree.write({ a: 'A', old: 'file', 'new/n': 'n' }),
  ]);
  repository.write({ b: 'mine' });
  repository.git('add', 'b');
  const saved = tempDir();
  cpSync(repository.path, saved, { recursive: true });
  const restore = () => {
    rmSync(repository.path, { recursive: true });
    cpSync(saved, repository.path, { recursive: true });
  };
  return { repository, goal, commit, restore };
}

test.each(['committed', 'uncommitted'])(
  'a landing from a %s start is finished after a kill at any step',
  async (kind) => {
    const { repository, goal, commit, restore } = await prepare(kind);
    const state = () => ({
      files: contentsOf(repository.path),
      status: statusOf(repository),
      tips: repository.git('rev-parse', 'main', goalBranch),
      litter: globSync('.git/**/{*.lock,intent.json,scratch/*}', { cwd: repository.path }),
    });
    const landing = await goal.land(commit);
    const uninterrupted = state();
    expect(uninterrupted).toMatchObject({ files: { a: 'A', b: 'mine', old: 'file', 'new/n': 'n' }, litter: [] });

    let step = 1;
    for (restore(); await crashAt(step, repository, goal, commit); restore()) {
      expect(await goal.land(commit), `step ${step}`).toEqual(landing);
      expect(state(), `step ${step}`).toEqual(uninterrupted);
      step++;
    }
    expect(step).toBeGreaterThan(15);
  },
  300_000,
);

test('half a landing is finished by the next goal, but never over what the user has written since', async () => {
  const { repository, goal, commit, restore } = await prepare('committed');
  let step = 10;
  for (; contentsOf(repository.path).a !== 'A'; await crashAt(++step, repository, goal, commit)) restore();
  expect(contentsOf(repository.path)).not.toHaveProperty('old');

  await startGoal(repository, { branch: 'pawl/next' });
  expect([repository.git('rev-parse', 'main'), statusOf(repository)]).toEqual([commit, ['M  b']]);

  restore();
  await crashAt(step, repository, goal, commit);
  repository.write({ old: 'written since' });
  expect(await goal.land(commit)).toMatchObject({ kind: 'waiting' });
  expect(repository.read('old')).toBe('written since');
  repository.commit('Git is not left locked');
});

test('of several processes that land at once, exactly one wins', async () => {
  const repository = makeRepository({ a: 'a' });
  const goals = await Promise.all([1, 2, 3].map((n) => startGoal(repository, { branch: `pawl/${n}` })));
  const commits = await Promise.all(goals.map((goal, n) => goal.round({ a: String(n), [n]: '' })));

  await Promise.all(goals.map((goal, n) => crashAt(null, repository, goal, commits[n])));

  const winner = commits.indexOf(repository.git('rev-parse', 'main'));
  expect([contentsOf(repository.path), statusOf(repository)]).toEqual([{ a: String(winner), [winner]: '' }, []]);
});

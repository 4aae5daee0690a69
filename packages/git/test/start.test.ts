import { mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { locateCheckout } from '../src/index.ts';
import { contentsOf, goalBranch, startGoal } from './fixture.ts';

const token = `ghp_${'a1B2'.repeat(9)}`;

test("a clean checkout starts from HEAD, and the goal's branch is made there", async () => {
  const repository = makeRepository({ a: 'a' });
  repository.write({ a: 'a', '.env': 'KEY=1' });

  const { start } = await startGoal(repository);

  expect(start).toEqual({ commit: repository.git('rev-parse', 'HEAD'), branch: 'main', uncommitted: false });
  expect(repository.git('rev-parse', goalBranch)).toBe(start.commit);
});

test('a snapshot holds the work as it stands, less ignored files, dependencies and credentials', async () => {
  const repository = makeRepository({
    a: 'a',
    gone: 'g',
    swap: 's',
    'config.js': 'c',
    '.gitignore': '*.log',
    'fixture/node_modules/kept.js': '',
  });
  repository.write({ a: 'staged', gone: null, swap: null, 'forced.log': '' });
  repository.git('add', '--force', 'a', 'forced.log');
  repository.write({
    a: 'edited',
    'swap/inner': '',
    'new/é f.js': '',
    '.env.example': '',
    'fixture/node_modules/more.js': '',
  });
  repository.write({
    'x.log': '',
    'node_modules/m/i.js': '',
    'new/__pycache__/x': '',
    'env/pyvenv.cfg': '',
    'env/bin/python': '',
  });
  repository.write({ '.env': 'KEY=1', 'config.js': `token = '${token}'` });
  makeRepository({ n: 'n' }, { path: join(repository.path, 'nested') });
  const state = () => [
    contentsOf(repository.path),
    readFileSync(join(repository.path, '.git/index')),
    repository.git('rev-parse', 'main'),
  ];
  const before = state();

  const { start, paths } = await startGoal(repository);

  expect(start).toMatchObject({ branch: 'main', uncommitted: true });
  expect(await paths()).toEqual([
    ...['.env.example', '.gitignore', 'a', 'config.js', 'fixture/node_modules/kept.js'],
    ...['fixture/node_modules/more.js', 'forced.log', 'new/é f.js', 'swap/inner'],
  ]);
  expect(repository.git('show', `${goalBranch}:a`, `${goalBranch}:config.js`)).toBe('editedc');
  expect(state()).toEqual(before);
  expect(() => repository.git('cat-file', '-e', repository.git('hash-object', '.env'))).toThrow();
});

test('an encrypted file is never snapshotted as its plain text', async () => {
  const repository = makeRepository({ '.gitattributes': 'vault/* filter=git-crypt', 'vault/a': 'cipher text' });
  repository.write({ 'vault/a': 'plain', 'vault/b': 'plain' });

  expect((await startGoal(repository)).start.uncommitted).toBe(false);
});

test('untracked files past the limit are refused by name', async () => {
  const repository = makeRepository({ a: 'a' });
  repository.write({ 'data.csv': '' });
  truncateSync(join(repository.path, 'data.csv'), 2 ** 30);

  await expect(startGoal(repository)).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringContaining('data.csv'),
  });
});

test.each([true, false])('starting twice gives the same start (with a first commit: %s)', async (commit) => {
  const repository = makeRepository({ a: 'a' }, { commit });
  repository.write({ b: 'b' });
  const first = await startGoal(repository);
  repository.git('config', 'user.name', 'Someone else');

  expect((await startGoal(repository)).start).toEqual(first.start);
  expect(await first.paths()).toEqual(['a', 'b']);
});

test('only a local branch becomes the branch to deliver to, and uncommitted work is then left aside', async () => {
  const repository = makeRepository({ a: 'a' });
  const commit = repository.git('rev-parse', 'HEAD');
  repository.git('branch', 'feature/x');
  repository.git('tag', '-a', '-m', 'One', 'v1');
  repository.git('switch', '--detach');
  const from = async (ref) => (await startGoal(repository, { from: ref })).start;

  expect(await from(undefined)).toEqual({ commit, branch: null, uncommitted: false });
  repository.write({ a: 'edited' });
  expect(await from('feature/x')).toEqual({ commit, branch: 'feature/x', uncommitted: false });
  expect(await from('v1')).toEqual({ commit, branch: null, uncommitted: false });
  expect(await from(commit.slice(0, 8))).toEqual({ commit, branch: null, uncommitted: false });
  for (const ref of ['nope', 'feature', '--all', 'HEAD:a', '*', '^main', 'a\0b']) {
    await expect(from(ref), ref).rejects.toMatchObject({ kind: 'invalid' });
  }
});

test('a deleted mirror is rebuilt, and a bundle brings its round back', async () => {
  const repository = makeRepository({ a: 'a' });
  repository.write({ draft: 'd' });
  const { dir, mirror, start, round } = await startGoal(repository);
  const commit = await round({ a: 'A' });
  const bundle = await mirror.bundle(commit, start.commit);

  rmSync(dir, { recursive: true });

  expect([await mirror.has(start.commit), await mirror.has(commit)]).toEqual([true, false]);
  await mirror.unbundle(bundle);
  expect(String(await mirror.read(commit, 'a', 10))).toBe('A');
  repository.write({ '.git/round.bundle': bundle });
  expect(repository.git('bundle', 'verify', '.git/round.bundle')).toContain(commit);
});

test('a checkout is found from a subfolder, through a link, and in a linked worktree', async () => {
  const repository = makeRepository({ 'src/a': 'a' });
  const outside = tempDir();
  symlinkSync(join(repository.path, 'src'), join(outside, 'link'));
  repository.git('worktree', 'add', join(outside, 'linked'));

  expect(await locateCheckout(join(outside, 'link'))).toBe(repository.path);
  expect(await locateCheckout(join(outside, 'linked/src'))).toBe(join(outside, 'linked'));
});

test('an empty folder becomes a repository, and any other folder is refused with the remedy', async () => {
  const [empty, full] = [tempDir(), tempDir()];
  mkdirSync(join(full, 'photos'));

  expect((await startGoal({ path: await locateCheckout(empty) })).start).toMatchObject({
    branch: 'main',
    uncommitted: false,
  });
  await expect(locateCheckout(full)).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringContaining('git init'),
  });
  await expect(locateCheckout(join(full, 'missing'))).rejects.toMatchObject({ kind: 'invalid' });
});

import { chmodSync, existsSync, mkdirSync, renameSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { describe, expect, test } from 'vitest';
import { contentsOf, goalBranch, startGoal, statusOf } from './fixture.ts';

const files = { 'a.txt': 'a\n', 'b.txt': 'b\n', 'old/c.txt': 'c\n', '.gitignore': '*.log\n' };
const onMain = { kind: 'landed', where: 'main' };
const waiting = (words) => ({ kind: 'waiting', obstacle: expect.stringContaining(words) });

test('a round reaches the branch, the index and the files, and landing it again changes nothing', async () => {
  const repository = makeRepository({ ...files, file: 'f', 'folder/x': 'x' }, { path: join(tempDir(), 'mon dépôt') });
  const goal = await startGoal(repository);
  const commit = await goal.round((tree) => {
    tree.write({ 'a.txt': 'A\n', old: null, file: null, 'file/in side é': 'i', folder: null, 'run.sh': '' });
    tree.write({ folder: 'now a file' });
    chmodSync(join(tree.path, 'run.sh'), 0o755);
    symlinkSync('a.txt', join(tree.path, 'link'));
  });

  expect([await goal.land(commit), await goal.land(commit)]).toEqual([onMain, onMain]);

  expect(repository.git('rev-parse', 'main', goalBranch)).toBe(`${commit}\n${commit}`);
  expect(repository.git('diff-index', 'HEAD')).toBe('');
  expect(statusOf(repository)).toEqual([]);
  expect(existsSync(join(repository.path, 'old'))).toBe(false);
  expect(repository.git('fsck', '--strict')).toBe('');
});

test("without delivery only the goal's branch moves, and a round that never lands never reaches the repository", async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  const [good, bad] = [await goal.round({ 'a.txt': 'good' }), await goal.round({ 'a.txt': 'bad' })];

  expect(await goal.land(good, { deliver: false })).toEqual({ kind: 'landed', where: goalBranch });

  expect(repository.git('rev-parse', 'main', goalBranch)).toBe(`${goal.start.commit}\n${good}`);
  expect(() => repository.git('cat-file', '-e', bad)).toThrow();
});

test("the user's unrelated edits and staged state survive", async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  repository.write({ 'b.txt': 'staged\n', 'new.txt': 'n' });
  repository.git('add', '.');
  repository.write({ 'b.txt': 'then edited\n', 'old/mine.txt': 'm' });

  expect(await goal.land(await goal.round({ 'a.txt': 'A\n', old: null }))).toEqual(onMain);

  expect(statusOf(repository)).toEqual(['MM b.txt', 'A  new.txt', '?? old/mine.txt']);
  expect(repository.git('show', ':b.txt')).toBe('staged');
});

test('an edit that only its date in the index could betray is still seen by git afterwards', async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  const commit = await goal.round({ 'a.txt': 'A\n' });
  const backdate = (path) => utimesSync(join(repository.path, path), 1e9, 1e9);
  repository.git('config', 'core.trustctime', 'false');
  backdate('b.txt');
  repository.git('add', 'b.txt');
  repository.write({ 'b.txt': 'B\n' });
  ['b.txt', '.git/index'].forEach(backdate);

  await goal.land(commit);

  expect(statusOf(repository)).toEqual([' M b.txt']);
});

describe.each(['committed', 'uncommitted'])('from a %s start', (kind) => {
  const link = (target, path) => (r) => symlinkSync(target, join(r.path, path));
  test.each([
    ['an edit', { 'a.txt': 'A' }, (r) => r.write({ 'a.txt': 'mine' })],
    ['an edit to a file that the round deletes', { 'a.txt': null }, (r) => r.write({ 'a.txt': 'mine' })],
    ['a deletion', { 'a.txt': 'A' }, (r) => r.write({ 'a.txt': null })],
    ['a new mode', { 'a.txt': 'A' }, (r) => chmodSync(join(r.path, 'a.txt'), 0o755)],
    ['an untracked file', { n: 'N' }, (r) => r.write({ n: 'mine' })],
    ['an ignored file', { 'n.log': 'N' }, (r) => r.write({ 'n.log': 'mine' })],
    ['a folder', { n: 'N' }, (r) => r.write({ 'n/x.log': 'mine' })],
    ['an empty folder', { n: 'N' }, (r) => mkdirSync(join(r.path, 'n'))],
    ['a file where a folder must go', { 'n.log/x': 'N' }, (r) => r.write({ 'n.log': 'mine' })],
    ['a dangling link', { n: 'N' }, link('nowhere', 'n')],
    ['a link where a folder must go', { 'n/x': 'N' }, link('old', 'n')],
    [
      'an ignored file in a folder that becomes a file',
      (tree) => [tree.write({ old: null }), tree.write({ old: 'N' })],
      (r) => r.write({ 'old/x.log': 'mine' }),
    ],
  ])('%s in the way makes the round wait, with nothing touched', async (_, change, obstruct) => {
    const repository = makeRepository(files);
    if (kind === 'uncommitted') repository.write({ draft: 'd' });
    const goal = await startGoal(repository);
    const commit = await goal.round(change, await goal.round({ 'b.txt': 'B', '0': 'first' }));
    obstruct(repository);
    const state = () => [
      contentsOf(repository.path),
      repository.git('ls-files', '-s'),
      repository.git('rev-parse', 'main'),
    ];
    const before = state();

    expect(await goal.land(commit)).toEqual(waiting('would overwrite your own'));

    expect(state()).toEqual(before);
    expect(repository.git('rev-parse', goalBranch)).toBe(commit);
  });
});

test('a staged change in the way is kept, and the round lands once it is gone', async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  const commit = await goal.round({ 'a.txt': 'A\n' });
  repository.write({ 'a.txt': 'staged' });
  repository.git('add', 'a.txt');
  repository.write({ 'a.txt': 'a\n' });

  expect(await goal.land(commit)).toEqual(waiting('a.txt'));
  expect(repository.git('show', ':a.txt')).toBe('staged');
  repository.git('reset');
  expect(await goal.land(commit)).toEqual(onMain);
});

test('when the user has switched branch, only the ref moves', async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  repository.git('switch', '-c', 'other');
  const commit = await goal.round({ 'a.txt': 'A\n' });

  expect(await goal.land(commit)).toEqual(onMain);

  expect(contentsOf(repository.path)).toEqual(files);
  expect(repository.git('rev-parse', 'main', 'HEAD')).toBe(`${commit}\n${goal.start.commit}`);
});

test('whichever worktree has a branch checked out is updated with it', async () => {
  const repository = makeRepository(files);
  const [linked, watching] = [join(tempDir(), 'linked'), join(tempDir(), 'watching')];
  repository.git('worktree', 'add', '-b', 'side', linked);
  const goal = await startGoal(repository, { location: linked, from: 'main' });
  repository.git('worktree', 'add', watching, goalBranch);

  expect(await goal.land(await goal.round({ 'a.txt': 'A\n' }))).toEqual(onMain);

  expect([repository.path, watching, linked].map((path) => contentsOf(path)['a.txt'])).toEqual(['A\n', 'A\n', 'a\n']);
  expect(repository.git('-C', watching, 'status', '--short')).toBe('');
});

test.each([
  ['rebase', ['rebase', 'side']],
  ['merge', ['merge', 'side']],
  ['cherry-pick', ['cherry-pick', 'side']],
  ['bisect', ['bisect', 'start', 'HEAD', 'HEAD~2']],
])('during a %s the round waits', async (operation, command) => {
  const repository = makeRepository(files);
  repository.git('switch', '-c', 'side');
  repository.commit('Side', { 'b.txt': 'side' });
  repository.git('switch', 'main');
  repository.commit('One', { 'b.txt': 'one' });
  const tip = repository.commit('Two', { 'b.txt': 'two' });
  const goal = await startGoal(repository);
  if (operation === 'bisect') repository.git(...command);
  else expect(() => repository.git(...command)).toThrow();
  const before = contentsOf(repository.path);

  expect(await goal.land(await goal.round({ 'a.txt': 'A' }))).toEqual(waiting(`A ${operation} is under way`));

  expect([contentsOf(repository.path), repository.git('rev-parse', 'main')]).toEqual([before, tip]);
});

test("another git command's lock is respected", async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  repository.write({ '.git/index.lock': '' });

  expect(await goal.land(await goal.round({ 'a.txt': 'A' }))).toEqual(waiting('index.lock'));
  expect(repository.read('.git/index.lock')).toBe('');
});

test('a branch that moved is reported, and the round then lands replayed on top of it', async () => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  const commit = await goal.round({ 'a.txt': 'A\n' });
  const tip = repository.commit('Theirs', { 'b.txt': 'B\n' });

  expect(await goal.land(commit)).toEqual({ kind: 'moved', tip });

  const { tree } = await goal.mirror.merge(tip, commit);
  expect(await goal.land(await goal.mirror.commit({ tree, parents: [tip], message: 'Again' }))).toEqual(onMain);
  expect(contentsOf(repository.path)).toMatchObject({ 'a.txt': 'A\n', 'b.txt': 'B\n' });
});

test('of several goals that land at once, exactly one wins', async () => {
  const repository = makeRepository(files);
  const goals = await Promise.all([1, 2, 3].map((n) => startGoal(repository, { branch: `pawl/${n}` })));
  const commits = await Promise.all(goals.map((goal, n) => goal.round({ [`${n}.txt`]: 'n' })));

  const landings = await Promise.all(goals.map((goal, n) => goal.land(commits[n])));

  expect(landings.map(({ kind }) => kind).sort()).toEqual(['landed', 'moved', 'moved']);
  expect(statusOf(repository)).toEqual([]);
});

test.each([
  ['rewound', (r) => r.git('reset', '--hard', 'HEAD~')],
  ['rewritten', (r) => r.git('commit', '--amend', '-m', 'Reworded')],
  ['deleted', (r) => [r.git('switch', '--detach'), r.git('branch', '-D', 'main')]],
])('what the user removed from a %s branch is not put back', async (_, remove) => {
  const repository = makeRepository(files);
  const goal = await startGoal(repository);
  const delivered = await goal.round({ 'a.txt': 'unwanted' });
  await goal.land(delivered);
  remove(repository);
  const before = repository.git('branch', '-v', '--list', 'main');

  expect(await goal.land(await goal.round({ 'b.txt': 'B' }, delivered), { delivered })).toEqual(waiting('put back'));
  expect(repository.git('branch', '-v', '--list', 'main')).toBe(before);
});

test('rounds from uncommitted work reach the working tree, uncommitted, until the user switches branch', async () => {
  const repository = makeRepository(files);
  repository.write({ 'test.js': 'failing', 'a.txt': 'draft' });
  repository.git('add', 'a.txt');
  const head = repository.git('rev-parse', 'HEAD');
  const goal = await startGoal(repository);
  const delivered = await goal.round({ 'a.txt': 'fixed', 'b.txt': null });

  expect(await goal.land(delivered)).toEqual({ kind: 'landed', where: 'the working tree' });

  expect(statusOf(repository)).toEqual(['MM a.txt', ' D b.txt', '?? test.js']);
  expect([repository.read('a.txt'), repository.git('rev-parse', 'main')]).toEqual(['fixed', head]);
  repository.git('switch', '-c', 'other');
  expect(await goal.land(await goal.round({ n: 'n' }, delivered), { delivered })).toEqual(waiting('Switch back'));
});

test.each(['committed', 'uncommitted'])('no hook, filter or monitor runs for a %s start', async (kind) => {
  const repository = makeRepository({ ...files, '.gitattributes': '* filter=a=b.c diff=x\n' });
  const trace = join(tempDir(), 'ran');
  const program = join(repository.path, '.git/program');
  const hooks = ['reference-transaction', 'post-index-change', 'post-checkout', 'post-merge'];
  repository.write({ '.git/program': `#!/bin/sh\ntouch ${trace}\n` });
  chmodSync(program, 0o755);
  mkdirSync(join(repository.path, '.git/hooks'));
  for (const hook of hooks) symlinkSync(program, join(repository.path, '.git/hooks', hook));
  for (const key of ['filter.a=b.c.clean', 'filter.a=b.c.smudge', 'core.fsmonitor', 'diff.x.textconv', 'gpg.program']) {
    repository.git('config', key, program);
  }
  repository.git('config', 'filter.a=b.c.required', 'true');
  repository.git('config', 'commit.gpgSign', 'true');
  if (kind === 'uncommitted') repository.write({ 'b.txt': 'draft' });
  const goal = await startGoal(repository);

  expect(await goal.land(await goal.round({ 'a.txt': 'A\n' }))).toMatchObject({ kind: 'landed' });

  expect([repository.read('a.txt'), existsSync(trace)]).toEqual(['A\n', false]);
});

test.each([
  ['CRLF line endings', ['config', 'core.autocrlf', 'true'], 'A\r\n'],
  ['a split index', ['update-index', '--split-index'], 'A\n'],
  ['a sparse checkout', ['sparse-checkout', 'set', '--sparse-index', 'none'], 'A\n'],
])('a checkout with %s stays as git would have it', async (_, command, content) => {
  const repository = makeRepository(files);
  repository.git(...command);
  repository.write({ 'a.txt': null });
  repository.git('checkout', 'a.txt');
  const goal = await startGoal(repository);

  expect(await goal.land(await goal.round({ 'a.txt': 'A\n', 'old/c.txt': 'C\n' }))).toEqual(onMain);

  expect([repository.read('a.txt'), statusOf(repository)]).toEqual([content, []]);
  expect(existsSync(join(repository.path, 'old'))).toBe(command[0] !== 'sparse-checkout');
});

test('the first landing in a repository with no commit and no identity gives birth to the branch', async () => {
  const repository = makeRepository({}, { commit: false, identity: false });
  const goal = await startGoal(repository);

  expect(await goal.land(await goal.round({ 'a.txt': 'a' }))).toEqual(onMain);

  expect(repository.git('log', '--format=%an: %s')).toBe('Pawl: Round\nPawl: Start the repository');
  expect([contentsOf(repository.path), statusOf(repository)]).toEqual([{ 'a.txt': 'a' }, []]);
  expect(repository.git('fsck', '--strict')).toBe('');
});

test('a repository that was moved is named as the cause', async () => {
  const repository = makeRepository(files, { path: join(tempDir(), 'here') });
  const goal = await startGoal(repository);
  const commit = await goal.round({ 'a.txt': 'A' });
  renameSync(repository.path, `${repository.path}-moved`);

  const fault = { kind: 'unavailable', message: expect.stringContaining('moved or deleted') };
  await expect(goal.land(commit)).rejects.toMatchObject(fault);
  await expect(goal.mirror.list(commit)).rejects.toMatchObject(fault);
  expect(existsSync(repository.path)).toBe(false);
});

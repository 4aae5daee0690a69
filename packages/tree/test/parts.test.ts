import { hash } from 'node:crypto';
import { makeRepository } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { capture, checkOut, setUp } from '../src/index.ts';
import { checkedOut } from './fixture.ts';

const git = (repository, ...args) => repository.git('-c', 'protocol.file.allow=always', ...args);

/** Stores a file as Git LFS does: a pointer in the commit, and the content in .git/lfs and in the working tree. */
function addLarge(repository, path, content, downloaded = true) {
  const id = hash('sha256', content);
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${content.length}\n`;
  repository.write({ [path]: pointer, '.gitattributes': '*.bin filter=lfs -text\n' });
  repository.git('add', path, '.gitattributes');
  repository.git('commit', '-m', `Add ${path}`);
  if (downloaded)
    repository.write({ [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: content, [path]: content });
}

function addParts(repository) {
  const library = makeRepository({ 'lib.js': 'lib\n' });
  git(library, 'submodule', 'add', makeRepository({ 'deep.js': 'deep\n' }).path, 'deep');
  library.commit('Nest');
  git(repository, 'submodule', 'add', library.path, 'vendor/lib');
  git(repository, 'submodule', 'update', '--init', '--recursive');
  repository.commit('Add the library');
  addLarge(repository, 'model.bin', 'weights\n');
}

test('submodules and LFS files are in the sandbox, and a round lands without touching them', async () => {
  const { repository, sandbox, mirror, base, sh, captured, commitRound } = await checkedOut({ a: 'a\n' }, addParts);
  const show = 'cat vendor/lib/lib.js vendor/lib/deep/deep.js model.bin; git status --porcelain';
  const start = await mirror.start({ goalBranch: 'pawl/g' });
  expect([start.uncommitted, await mirror.missingParts(base)]).toEqual([false, []]);
  expect(await setUp(sandbox, 'git submodule update --init --recursive', { timeoutSeconds: 60 })).toMatchObject({
    exitCode: 0,
  });
  expect(await sh(show)).toBe('lib\ndeep\nweights');

  await sh('echo A > a; touch model.bin');
  expect(await captured()).toEqual(['modified a']);
  const commit = await commitRound();
  await mirror.land({ commit, goalBranch: 'pawl/g', start, delivered: base, deliver: true });
  await checkOut(sandbox, mirror, commit);

  expect(await sh(show)).toBe('lib\ndeep\nweights');
  expect(['a', 'model.bin', 'vendor/lib/deep/deep.js'].map(repository.read)).toEqual(['A\n', 'weights\n', 'deep\n']);
});

test.each([
  ['echo x >> vendor/lib/lib.js', 'vendor/lib is a submodule'],
  ['echo x > vendor/lib/new.js', 'vendor/lib is a submodule'],
  ['echo x >> model.bin', 'model.bin'],
  ['echo x > new.bin', 'new.bin'],
])('`%s` is refused, since no commit here could hold it', async (change, words) => {
  const { sandbox, mirror, base, sh } = await checkedOut({ a: 'a\n' }, addParts);
  await sh(change);

  expect(await capture(sandbox, mirror, base)).toEqual({ kind: 'refused', reason: expect.stringContaining(words) });
});

test('an LFS file can be deleted', async () => {
  const { repository, mirror, base, sh, commitRound } = await checkedOut({ a: 'a\n' }, addParts);
  const start = await mirror.start({ goalBranch: 'pawl/g' });
  await sh('rm model.bin');

  await mirror.land({ commit: await commitRound(), goalBranch: 'pawl/g', start, delivered: base, deliver: true });

  expect(() => repository.read('model.bin')).toThrow('ENOENT');
});

test('what the checkout itself lacks is named, and stays as committed', async () => {
  const { mirror, base, sh, captured } = await checkedOut({ a: 'a\n' }, (repository) => {
    addParts(repository);
    git(repository, 'submodule', 'deinit', '--force', 'vendor/lib');
    addLarge(repository, 'absent.bin', 'never downloaded', false);
  });

  expect(await mirror.missingParts(base)).toEqual([
    expect.stringMatching(/submodule vendor\/lib .*git submodule update/),
    expect.stringMatching(/absent\.bin .*git lfs pull/),
  ]);
  await sh('echo A > a');
  expect(await captured()).toEqual(['modified a']);
});

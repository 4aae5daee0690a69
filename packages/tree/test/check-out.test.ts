import { randomBytes } from 'node:crypto';
import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createMirrors } from '@pawl/git';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { checkOut, checkOutAhead, isCheckedOut, noteSetUp, setUp, wasSetUp } from '../src/index.ts';
import { checkedOut, openSandbox } from './fixture.ts';

test('the workspace becomes a clean repository in which the actor can commit', async () => {
  const { base, sh } = await checkedOut({ 'a.txt': 'a\n', 'dossier à/b c.txt': 'b\n' });

  expect(await sh('git rev-parse HEAD; git status --porcelain; cat dossier*/*')).toBe(`${base}\nb`);
  expect(await sh('echo more >> a.txt; git commit -qam Mine; git fsck; git log --format=%s')).toBe('Mine\nStart');
});

test('a round goes from the sandbox to the branch, and the next starts from it without rewriting its files', async () => {
  const { repository, base, mirror, sandbox, sh, commitRound } = await checkedOut({ 'a.txt': 'a\n' });
  const start = await mirror.start({ goalBranch: 'pawl/g' });
  const written = await sh('echo b > a.txt; touch -d "1 hour ago" a.txt; stat -c "%i %Y" a.txt');

  const commit = await commitRound();
  await mirror.land({ commit, goalBranch: 'pawl/g', start, delivered: base, deliver: true });

  await checkOut(sandbox, mirror, commit);
  expect(await sh('git rev-parse HEAD; git status --porcelain; stat -c "%i %Y" a.txt')).toBe(`${commit}\n${written}`);
  expect(repository.read('a.txt')).toBe('b\n');
});

test('going back removes stray files, and keeps ignored files and dependencies', async () => {
  const { base, mirror, sandbox, sh } = await checkedOut({ 'a.txt': 'a\n', 'b.txt': 'b\n', '.gitignore': 'dist\n' });
  await sh(`echo x > a.txt; rm b.txt; mkdir -p dist new/node_modules/m 'e[n]v/lib' empty/inner locked hidden
    touch dist/d new/stray new/node_modules/m/i.js 'e[n]v/pyvenv.cfg' 'e[n]v/lib/x.py' locked/f hidden/secret
    echo secret > hidden/.gitignore; chmod 500 locked; git init -q nested; touch nested/n`);

  await checkOut(sandbox, mirror, base);

  expect(
    (await sh('cat a.txt b.txt; find . -path ./.git -prune -o ! -type d -print -o -empty -print | sort')).split('\n'),
  ).toEqual([
    ...['a', 'b', './.gitignore', './a.txt', './b.txt', './dist/d'],
    ...['./e[n]v/lib/x.py', './e[n]v/pyvenv.cfg', './new/node_modules/m/i.js'],
  ]);
});

test.each([
  'rm -rf .git',
  'echo junk > .git/index; echo junk > .git/HEAD; touch .git/index.lock',
  'rm -rf .git; ln -s /tmp .git',
  'git config core.bare true; chmod -R a-w .git',
  'rm -rf .git ~/.pawl-tree',
  'rm -rf ~/.pawl-tree/objects/pack/*',
  'echo junk > ~/.pawl-tree/index; echo junk > ~/.pawl-tree/state',
])('the repository is mended after `%s`', async (damage) => {
  const { base, mirror, sandbox, sh } = await checkedOut({ 'a.txt': 'a\n' });
  await sh(`echo x > a.txt; ${damage}`);

  await checkOut(sandbox, mirror, base);

  expect(await sh('git rev-parse HEAD; git status --porcelain; cat a.txt')).toBe(`${base}\na`);
});

test('a set-up is remembered until the next one begins, or the workspace is emptied', async () => {
  const { base, mirror, sandbox, sh } = await checkedOut({ 'a.txt': 'a\n' });
  const remembered = async (step) => {
    await noteSetUp(sandbox, 'npm ci');
    await step();
    await checkOut(sandbox, mirror, base);
    return wasSetUp(sandbox, 'npm ci');
  };

  expect(await remembered(() => sh('echo x > a.txt'))).toBe(true);
  expect(await remembered(() => setUp(sandbox, 'false', { timeoutSeconds: 60 }))).toBe(false);
  expect(await remembered(() => sh('rm -rf .git a.txt'))).toBe(false);
  expect(await sh('cat a.txt')).toBe('a');
});

test.each(['made', 'tracked'])(
  'a guess that replaces what set-up wrote to "%s" calls for another set-up',
  async (path) => {
    const { base, mirror, sandbox, sh, commitRound } = await checkedOut({ tracked: 'old\n' });
    await setUp(sandbox, `echo set-up > ${path}`, { timeoutSeconds: 60 });
    await noteSetUp(sandbox, 'make');
    const survivesRollBackOf = async (edit) => {
      await sh(edit);
      await checkOutAhead(sandbox, mirror, await commitRound());
      await checkOut(sandbox, mirror, base);
      return wasSetUp(sandbox, 'make');
    };

    expect(await survivesRollBackOf('touch other')).toBe(true);
    expect(await sh(`cat ${path}`)).toBe('set-up');
    expect(await survivesRollBackOf(`echo actor > ${path}`)).toBe(false);
  },
);

test('files that a guess wrote follow the attributes of the commit that is wanted', async () => {
  const { repository, base, mirror, sandbox, sh } = await checkedOut({ 'dir/a.txt': 'a\n' });
  const crlf = repository.commit('Attributes', { 'dir/.gitattributes': '*.txt text eol=crlf\n' });

  for (const [guess, wanted, bytes] of [
    [base, crlf, '3'],
    [crlf, base, '2'],
  ]) {
    await sh('find . -mindepth 1 -delete');
    await checkOutAhead(sandbox, mirror, guess);
    await checkOut(sandbox, mirror, wanted);
    expect(await sh('git status --porcelain; wc -c < dir/a.txt')).toBe(bytes);
  }
});

const EVERYTHING = `git rev-parse HEAD; git status --porcelain; git branch; git log --format=%s
  find . -path ./.git -prune -o -printf '%p %y %m %l\\n' -type f -exec cksum {} + | sort`;

test.each(['an empty workspace', 'one that was used'])('a guess made ahead in %s leaves no trace', async (kind) => {
  const files = { same: 's', edited: '1', gone: 'g', 'folder/inner': 'i', file: 'f', '.gitignore': 'stray\n' };
  const { repository, base, mirror, sandbox, sh } = await checkedOut(files);
  repository.git('rm', '-rq', 'gone', 'folder', 'file', '.gitignore');
  symlinkSync('same', join(repository.path, 'link'));
  chmodSync(join(repository.path, 'same'), 0o755);
  const commit = repository.commit('Reshape', { edited: '2', folder: 'now a file', 'file/inner': 'now a folder' });
  const branches = { 'attempt-1': base };
  await checkOut(sandbox, mirror, commit, branches);
  const direct = await sh(EVERYTHING);

  for (const guess of [base, commit]) {
    await sh(kind === 'one that was used' ? 'touch stray' : 'find . -mindepth 1 -delete');
    await checkOutAhead(sandbox, mirror, guess);
    await checkOut(sandbox, mirror, commit, branches);
    expect(await sh(EVERYTHING)).toBe(direct);
    await sh('echo 3 > edited');
    await checkOut(sandbox, mirror, commit, branches);
    expect(await sh(EVERYTHING)).toBe(direct);
  }
});

test('only recent history of that commit is sent, and an older commit can still follow', async () => {
  let [first, other] = ['', ''];
  const { mirror, sandbox, sh, run } = await checkedOut({ n: '0' }, (repository) => {
    first = repository.git('rev-parse', 'HEAD');
    repository.git('switch', '-c', 'private');
    other = repository.commit('Private', { private: 'not for the sandbox' });
    repository.git('switch', 'main');
    for (let n = 1; n <= 55; n++) repository.commit(`Step ${n}`, { n: String(n) });
  });

  expect(await sh('git log -p >/dev/null; git rev-list --count HEAD')).toBe('50');
  expect((await run(`git cat-file -e ${other} || git cat-file -e ${first}`)).exitCode).not.toBe(0);
  await checkOut(sandbox, mirror, first);
  expect(await sh('cat n')).toBe('0');
});

test('history that holds huge files stays behind', async () => {
  const { sh } = await checkedOut({ big: randomBytes(34 * 2 ** 20) }, (repository) => {
    repository.commit('Remove it', { big: null, small: 's' });
  });

  expect(await sh('git log --format=%s')).toBe('Remove it');
});

test('a later commit costs only what it adds', async () => {
  const { repository, mirror, sandbox, sh } = await checkedOut({ big: randomBytes(2 ** 20) });
  let sent = 0;
  async function* counted(chunks) {
    for await (const chunk of chunks) {
      sent += chunk.length;
      yield chunk;
    }
  }
  const metered = {
    transfer: (script, options) =>
      sandbox.transfer(script, { ...options, stdin: options.stdin && counted(options.stdin) }),
  };

  await checkOut(metered, mirror, repository.commit('Next', { small: 's' }));

  expect(await sh('cat small')).toBe('s');
  expect(sent).toBeLessThan(1000);
});

test('a failed attempt and a moved branch are there to reuse and to merge', async () => {
  const { repository, base, mirror, sandbox, sh, commitRound } = await checkedOut({ 'a.txt': 'a\n' });
  await sh('echo tried > idea.txt');
  const attempt = await commitRound();
  const tip = repository.commit('Theirs', { 'theirs.txt': 't\n' });

  await checkOut(sandbox, mirror, base, { 'attempt-1': attempt, 'release/1': tip });

  expect(await sh('ls; git show attempt-1:idea.txt; git merge -q release/1; cat theirs.txt')).toBe('a.txt\ntried\nt');
});

test.each([['--depth=1'], ['--filter=blob:none']])('a clone made with %s is checked out', async (flag) => {
  const upstream = makeRepository({ a: '1' });
  const tip = upstream.commit('Second', { a: '2' });
  upstream.git('config', 'uploadpack.allowFilter', 'true');
  const location = tempDir();
  upstream.git('clone', flag, `file://${upstream.path}`, location);
  const sandbox = await openSandbox();

  await checkOut(sandbox, await createMirrors(tempDir()).open({ location }), tip);

  expect((await sandbox.run('git log -p >/dev/null && cat a', { timeoutSeconds: 10 })).output).toBe('2');
});

test('a sandbox knows its last checkout, whatever the actor did since, and an empty one knows none', async () => {
  const { repository, base, sandbox, sh } = await checkedOut({ 'a.txt': 'a\n' });
  await sh('touch stray; git commit -q --allow-empty -m Mine');

  expect(await isCheckedOut(sandbox, base)).toBe(true);
  expect(await isCheckedOut(sandbox, repository.commit('Other'))).toBe(false);
  expect(await isCheckedOut(await openSandbox(), base)).toBe(false);
  expect(await sh('ls')).toBe('a.txt\nstray');
});

test.each([
  'git push',
  'git push -u origin HEAD --force --no-verify',
  'git remote add origin /tmp/elsewhere.git; git push origin work',
  'gh pr create --fill',
])('`%s` is refused with a reason', async (command) => {
  const { run } = await checkedOut({ 'a.txt': 'a\n' });

  const { exitCode, output } = await run(command);

  expect(exitCode).not.toBe(0);
  expect(output).toMatch(/Pawl refuses .* Leave your changes in the working tree/);
});

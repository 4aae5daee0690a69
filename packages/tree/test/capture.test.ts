import { expect, test } from 'vitest';
import { capture, checkOut } from '../src/index.ts';
import { checkedOut } from './fixture.ts';

const files = { a: 'a\n', b: 'b\n', 'folder/c': 'c\n', '.gitignore': '*.log\n' };

test('a tree that ends as it began is unchanged', async () => {
  const { sandbox, mirror, base, sh } = await checkedOut(files);
  await sh('echo x > a; git commit -qam X; echo a > a; touch b x.log; mkdir empty; mkfifo pipe');

  expect(await capture(sandbox, mirror, base)).toEqual({ kind: 'unchanged' });
});

test('every kind of change is captured', async () => {
  const { sh, captured } = await checkedOut({ ...files, gone: '', run: '', 'moved/m': 'm' });
  await sh(`echo A > a; rm b gone; mkdir b; echo 1 > b/inner; rm -r folder; echo 2 > folder; chmod +x run
    mv moved target; ln -s target moved; echo 3 > $'-é "odd"\\n*'`);

  expect(await captured()).toEqual([
    ...['added -é "odd"\n*', 'modified a', 'deleted b', 'added b/inner', 'added folder', 'deleted folder/c'],
    ...['deleted gone', 'added moved', 'deleted moved/m', 'modified run', 'added target/m'],
  ]);
});

test.each([
  'git switch -qc other; git commit -q --allow-empty -m Mine; git rm -q --cached b',
  'git update-index --assume-unchanged a; echo new >> .git/info/exclude',
  'echo new > ~/ignore; git config --global core.excludesFile ~/ignore; git config core.worktree /tmp',
  "git config --global filter.f.clean 'echo filtered'; echo '* filter=f' > .git/info/attributes",
  "printf '#!/bin/sh\\nexit 1' > ~/.local/bin/git; chmod +x ~/.local/bin/git",
  'rm -rf .git',
  'rm -rf ~/.pawl-tree',
  'rm -rf ~/.pawl-tree/objects/pack',
  'echo junk > ~/.pawl-tree/index',
  'echo junk > ~/.pawl-tree/state',
  'echo junk > ~/.pawl-tree/HEAD',
])('the working tree alone counts, after `%s`', async (meddling) => {
  const { sh, mirror, base, commitRound } = await checkedOut(files);
  await sh(`${meddling}; echo A > a; echo new > new`);

  const commit = await commitRound();

  expect((await mirror.changes(base, commit)).map(({ path }) => path)).toEqual(['a', 'new']);
  expect(String(await mirror.read(commit, 'a', 100))).toBe('A\n');
});

test('dependencies and caches are left out with no .gitignore, unless the project tracks them', async () => {
  const { sh, captured } = await checkedOut({ 'action/node_modules/old.js': '' });
  await sh(`for file in node_modules/m/i.js app/node_modules/i.js app/__pycache__/m.pyc .pytest_cache/v app/x.egg-info/P \
      env/pyvenv.cfg env/lib/m.py target/CACHEDIR.TAG target/debug/app app/target/aim.py action/node_modules/new/i.js
    do mkdir -p $(dirname $file); touch $file; done`);

  expect(await captured()).toEqual(['added action/node_modules/new/i.js', 'added app/target/aim.py']);
});

test('a repository that the actor nested is captured as its files, in this round and the next', async () => {
  const { sandbox, mirror, sh, captured, commitRound } = await checkedOut(files);
  await sh(`git clone -q . libs/clone; git init -q app; git init -q app/inner; git init -q void; rm b; git init -q b
    touch app/x app/x.log app/inner/y b/z`);

  expect(await captured()).toEqual([
    ...['added app/inner/y', 'added app/x', 'deleted b', 'added b/z', 'added libs/clone/.gitignore'],
    ...['added libs/clone/a', 'added libs/clone/b', 'added libs/clone/folder/c'],
  ]);
  const commit = await commitRound();
  await checkOut(sandbox, mirror, commit);
  await sh('echo 1 > app/x; touch app/next');
  expect(await captured(commit)).toEqual(['added app/next', 'modified app/x']);
});

test('a file committed with line endings that its attributes forbid is not taken for a change', async () => {
  const { sh, captured } = await checkedOut({ 'dos.txt': 'a\r\n', 'run.bat': 'b\n' }, (repository) => {
    repository.write({ '.gitattributes': '*.txt text eol=lf\n*.bat text eol=crlf\n' });
    repository.git('add', '.gitattributes');
    repository.git('commit', '-m', 'Attributes');
  });
  await sh('touch dos.txt run.bat');

  expect(await captured()).toEqual([]);
});

test.each([
  ['head -c 70M /dev/urandom > data.bin', /too large.*data\.bin \(70 MiB\)/, 'echo data.bin >> .gitignore'],
  ['truncate -s 900M sparse.img', /too large.*sparse\.img \(900 MiB\)/, 'rm sparse.img'],
  ['mkdir .GIT; touch .GIT/config', /Rename or remove.*\.GIT\/config/s, 'rm -r .GIT'],
  ["touch $'caf\\xe9'", /caf.* is not valid UTF-8/, 'rm caf*'],
  ['ln -s a .gitmodules', /\.gitmodules/, 'rm .gitmodules'],
])('after `%s` the actor is told what to mend, and mending it works', async (mistake, reason, remedy) => {
  const { sandbox, mirror, base, sh, captured } = await checkedOut(files);
  await sh(`echo A > a; ${mistake}`);

  expect(await capture(sandbox, mirror, base)).toEqual({ kind: 'refused', reason: expect.stringMatching(reason) });

  await sh(remedy);
  expect((await captured()).filter((change) => !change.endsWith('.gitignore'))).toEqual(['modified a']);
});

import { expect, test } from 'vitest';
import { checkOut, setUp } from '../src/index.ts';
import { checkedOut } from './fixture.ts';

const options = { timeoutSeconds: 60 };
const install = `echo v1 > lock.json; mkdir -p 'gen erated' var/log; echo g > 'gen erated/[é].js'; echo local >> config; rm notes`;

async function afterSetUp() {
  const fixture = await checkedOut({ a: 'a\n', config: 'shared\n', notes: 'n\n' });
  await setUp(fixture.sandbox, install, options);
  return fixture;
}

test("what set-up did is not taken for the actor's work, and does not clutter its status", async () => {
  const { sh, captured } = await afterSetUp();
  expect([await captured(), await sh('git status --porcelain')]).toEqual([[], '']);

  await sh(`echo A > a; touch lock.json 'gen erated/mine.js'`);

  expect(await captured()).toEqual(['modified a', 'added gen erated/mine.js']);
});

test('it stays through a landed round and a rollback, and is never captured later', async () => {
  const { sandbox, mirror, sh, captured, commitRound } = await afterSetUp();
  await sh('echo A > a');
  const commit = await commitRound();
  await checkOut(sandbox, mirror, commit);
  await sh('echo v2 > lock.json; rm -r gen*; touch var/log/stray');
  await commitRound(commit);

  await checkOut(sandbox, mirror, commit);

  expect(await sh('cat a lock.json gen*/* config; ls -A var/log; git status --porcelain')).toBe(
    'A\nv1\ng\nshared\nlocal',
  );
  expect(await captured(commit)).toEqual([]);
});

test('a file of set-up that the actor changes is committed, and from then on belongs to the project', async () => {
  const { sandbox, mirror, sh, captured, commitRound } = await afterSetUp();
  await sh('echo v2 > lock.json');
  expect(await captured()).toEqual(['added lock.json']);

  const commit = await commitRound();
  await checkOut(sandbox, mirror, commit);

  expect(await sh('git show HEAD:lock.json; rm lock.json')).toBe('v2');
  expect(await captured(commit)).toEqual(['deleted lock.json']);
});

test("set-up in the middle of a round leaves the actor's edits to the actor, and reports its own failure", async () => {
  const { sandbox, sh, captured } = await checkedOut({ a: 'a\n' });
  await sh('echo mine >> a; touch mine');

  const result = await setUp(
    sandbox,
    'echo more >> a; touch made; git init -q clone; touch clone/x; echo broke; exit 3',
    options,
  );

  expect(result).toMatchObject({ exitCode: 3, output: 'broke\n' });
  expect(await captured()).toEqual(['modified a', 'added mine']);
});

test('what an interrupted set-up left is still not captured', async () => {
  const { sandbox, captured } = await checkedOut({ a: 'a\n' });
  const dying = {
    transfer: (...args) => sandbox.transfer(...args),
    run: (...args) => sandbox.run(...args).then(() => Promise.reject(new Error('Lost'))),
  };
  await expect(setUp(dying, 'touch half', options)).rejects.toThrow('Lost');

  await setUp(sandbox, 'touch rest', options);

  expect(await captured()).toEqual([]);
});

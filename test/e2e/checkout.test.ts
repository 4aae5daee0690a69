import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { test } from './fixture.ts';
import { addNote, bash, CALCULATOR, FIXED_ADD, fixAdd, gate, nodeTest, say, scriptModel, write } from './script.ts';

/** Starts the goal that fixes `add`, and lets the user do something before its round ends. */
async function whileItWorks(pawl, repository, meddle, laterRounds = []) {
  const ending = gate(fixAdd[1]);
  const model = await scriptModel({ actor: [fixAdd[0], ending, ...laterRounds] });
  const id = await pawl.detach(repository, model);
  await ending.reached;
  meddle();
  ending.open();
  return { goal: await pawl.wait(id), model };
}

test("the user's edit to a file that the round changes survives, and the round waits for pawl land", async ({
  pawl,
}) => {
  const repository = makeRepository(CALCULATOR);
  const edits = { 'src/add.js': '// mine\r\n', 'src/mul.js': '// also mine' };

  const { goal } = await whileItWorks(pawl, repository, () => repository.write(edits));

  expect(goal).toMatchObject({ status: 'completed', detail: expect.stringMatching(/pawl\/.*src\/add.js/s) });
  expect(repository.read('src/add.js')).toBe(edits['src/add.js']);
  expect(repository.git('show', `${goal.branch}:src/add.js`)).toBe(FIXED_ADD.trim());
  expect((await pawl.cli(['land', goal.id])).stderr).toContain('src/add.js');

  repository.git('checkout', 'src/add.js');
  expect((await pawl.cli(['land', goal.id])).code).toBe(0);
  expect([repository.read('src/add.js'), repository.read('src/mul.js')]).toEqual([FIXED_ADD, edits['src/mul.js']]);
  expect(await pawl.goal(goal.id)).toMatchObject({ status: 'completed', undelivered: null });
});

test('pawl land verifies and merges a branch that has moved on since', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const { goal } = await whileItWorks(pawl, repository, () => repository.write({ 'src/add.js': '// mine\n' }));
  repository.git('checkout', 'src/add.js');
  repository.commit('Add a note', { 'note.txt': 'mine\n' });

  expect((await pawl.cli(['land', goal.id])).code).toBe(0);

  expect([repository.read('src/add.js'), repository.read('note.txt')]).toEqual([FIXED_ADD, 'mine\n']);
  expect((await pawl.events(goal.id, 'round.verified')).at(-1).data.commit).toBe(repository.git('rev-parse', 'main'));
});

test('a user who has switched branch keeps their checkout as it is', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const { goal } = await whileItWorks(pawl, repository, () => repository.git('switch', '-c', 'feature'));
  expect(repository.read('src/add.js')).toBe(CALCULATOR['src/add.js']);
  expect(repository.git('status', '--short', '--branch')).toBe('## feature');
  expect(repository.git('rev-parse', 'main')).toBe(goal.head);
});

test('when the branch has moved, the combined tree is verified and lands on top', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const { goal } = await whileItWorks(pawl, repository, () =>
    repository.commit('Add a note', { 'note.txt': 'mine\n' }),
  );

  expect(goal.status).toBe('completed');
  expect(repository.git('log', '--format=%s')).toBe('Make add return the sum\nAdd a note\nStart');
  expect((await pawl.events(goal.id, 'round.verified')).at(-1).data.commit).toBe(repository.git('rev-parse', 'main'));
  expect((await pawl.cli(['diff', goal.id])).stdout).not.toContain('note.txt');
});

test('a conflict with the moved branch goes to the actor', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const rename = () => repository.commit('Rename', { 'src/add.js': 'export const add = (x, y) => x - y;\n' });
  const again = [bash("sed -i 's/x - y/x + y/' src/add.js"), say('Make add return the sum')];

  const { goal, model } = await whileItWorks(pawl, repository, rename, again);

  expect(model.prompts()[1]).toMatch(/conflict with it in src\/add.js/);
  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(repository.read('src/add.js')).toContain('x + y');
});

test('a failing test that is not committed yet is seen, and the fix reaches the working tree uncommitted', async ({
  pawl,
}) => {
  const repository = makeRepository({ ...CALCULATOR, 'test/add.test.js': '' });
  repository.write({
    'test/sum.test.js': nodeTest('add', '../src/add.js', 'assert.equal(add(1, 1), 2)'),
    '.env': 'TOKEN=1\n',
  });
  const model = await scriptModel({ actor: [bash('ls -A'), ...fixAdd] });

  const { goal } = await pawl.run(repository, model);

  expect(goal.status).toBe('completed');
  expect(model.prompts()[0]).toContain('test/sum.test.js');
  expect(model.outputs()[0]).not.toContain('.env');
  expect(repository.git('status', '--short')).toBe('M src/add.js\n?? .env\n?? test/sum.test.js');
  expect(repository.git('log', '--format=%s')).toBe('Start');
});

test('a goal starts from another branch, or from a finished goal', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  repository.git('branch', 'release');

  const first = await pawl.run(repository, await scriptModel({ actor: fixAdd }), '--from', 'release');
  const second = await pawl.run(repository, await scriptModel({ actor: addNote('one') }), '--from', first.goal.id);

  expect(second.goal).toMatchObject({ status: 'completed', start: { commit: first.goal.head } });
  expect(repository.git('log', '--format=%s', 'release')).toBe('Add the note one\nMake add return the sum\nStart');
  expect(repository.git('log', '--format=%s', 'main')).toBe('Start');
});

test('a repository with no commit, no identity and an unusual path works', async ({ pawl }) => {
  const path = join(tempDir(), 'mön projet 数');
  const repository = makeRepository({}, { path, commit: false, identity: false });
  const model = await scriptModel({ actor: [write('a b/ü.txt', 'ü\n'), say('Add a file')] });

  const { goal } = await pawl.run(repository, model, '--check', 'test -f "a b/ü.txt"');

  expect(goal.status).toBe('completed');
  expect(repository.read('a b/ü.txt')).toBe('ü\n');
  expect(repository.git('rev-parse', 'main')).toBe(goal.head);
});

test("the actor's hooks, filters and config never run outside the sandbox, and it cannot push", async ({ pawl }) => {
  const marker = join(tempDir(), 'ran');
  const repository = makeRepository({ ...CALCULATOR, 'hooks/README': '' });
  repository.git('config', 'core.hooksPath', 'hooks');
  const plant = `for hook in post-merge post-checkout reference-transaction post-index-change; do
    mkdir -p .git/hooks; printf '#!/bin/sh\\ntouch ${marker}\\n' | tee hooks/$hook > .git/hooks/$hook; chmod +x hooks/$hook .git/hooks/$hook
  done; echo '* filter=x' > .gitattributes; git config filter.x.smudge 'touch ${marker}'; git config core.fsmonitor 'touch ${marker}'`;
  const model = await scriptModel({
    actor: [bash('git push'), bash('gh pr create'), bash(plant), ...addNote('one'), ...fixAdd],
  });

  const { goal } = await pawl.run(repository, model);

  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(existsSync(join(repository.path, 'hooks/post-merge'))).toBe(true);
  expect(existsSync(marker)).toBe(false);
  for (const output of model.outputs().slice(0, 2)) expect(output).toMatch(/Pawl.*Exit code/s);
});

test('two goals in one repository both land, and neither sees the other', async ({ pawl }) => {
  const repository = makeRepository({ ...CALCULATOR, 'src/add.js': FIXED_ADD });
  const goals = [];
  for (const name of ['one', 'two']) {
    const look = gate(bash('ls *.txt ~/*.txt /tmp/*.txt; git for-each-ref | grep -c pawl/'));
    const model = await scriptModel({
      actor: [bash(`touch ${name}.txt ~/${name}.txt /tmp/${name}.txt`), look, say(`Add ${name}.txt`)],
    });
    goals.push({ name, look, model, id: await pawl.detach(repository, model) });
  }
  await Promise.all(goals.map(({ look }) => look.reached));
  for (const { look } of goals) look.open();

  for (const { id, name, model } of goals) {
    expect((await pawl.wait(id)).status).toBe('completed');
    expect(model.outputs()[1].match(/\w+\.txt/g)).toEqual([1, 2, 3].map(() => `${name}.txt`));
  }
  expect(repository.git('ls-files', '*.txt')).toBe('one.txt\ntwo.txt');
  expect(repository.git('rev-list', '--count', 'main')).toBe('3');
});

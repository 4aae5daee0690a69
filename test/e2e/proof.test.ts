import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GoalReport } from '@pawl/proto';
import { expect } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { test } from './fixture.ts';
import {
  addNote,
  bash,
  CALCULATOR,
  call,
  FIXED_ADD,
  fixAdd,
  nodeTest,
  say,
  scriptModel,
  verdict,
  write,
} from './script.ts';

const GREEN = { ...CALCULATOR, 'src/add.js': FIXED_ADD };
const reportOf = async (pawl, id) => GoalReport.parse((await pawl.cli(['report', id, '--json'])).goal);

const doubleMul = [
  bash("sed -i 's/a \\* b/2 * a * b/' src/mul.js; sed -i 's/, 6)/, 12)/' test/mul.test.js"),
  say('Double every product'),
];

test('a passing test changes only with the judge approving it by name, and the report lists it', async ({ pawl }) => {
  const repository = makeRepository(GREEN);
  const approve = ({ messages }) =>
    verdict('done', { approveTests: [JSON.parse(/^- (".*?"):/m.exec(messages[0].text)[1])] });
  const model = await scriptModel({ actor: [...doubleMul, ...doubleMul], judge: [verdict('done'), approve] });

  const { goal } = await pawl.run(repository, model);

  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(model.prompts()[1]).toMatch(/^Round 1 was rolled back.*not approved/s);
  expect((await reportOf(pawl, goal.id)).tests.changed).toMatchObject([
    { round: 2, approver: 'judge', test: expect.stringContaining('mul') },
  ]);
});

test('lint that was already red is explained to the actor, the judge and the reader', async ({ pawl }) => {
  const model = await scriptModel({ actor: fixAdd });
  const lint = 'echo src/mul.js:1 is untidy; exit 1';

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model, '--lint', lint);

  expect(goal.status).toBe('completed');
  expect(model.prompts()[0]).toContain('Lint fails already');
  expect(model.of('judge')[0].messages[0].text).toMatch(
    /lint fails, and did not pass before.*\nsrc\/mul.js:1 is untidy/,
  );
  expect((await pawl.cli(['report', goal.id])).stdout).toMatch(/\*\*failed\*\* lint.*did not pass before this work/);
  expect((await reportOf(pawl, goal.id)).repeat).not.toContain(lint);
});

test('--allow-test-edits approves in advance', async ({ pawl }) => {
  const { goal } = await pawl.run(
    makeRepository(GREEN),
    await scriptModel({ actor: doubleMul }),
    '--allow-test-edits',
    'test/mul*',
  );
  expect(goal).toMatchObject({ status: 'completed', rounds: 1 });
});

test('a failing test that is changed to fit is sent back, and with a reason it goes to a person', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const weaken = bash("sed -i 's/, 5)/, -1)/' test/add.test.js");
  const model = await scriptModel({
    actor: [
      weaken,
      say('Correct the test'),
      weaken,
      call('dispute_test', { reason: 'add means subtract here.' }),
      say('Correct the test'),
    ],
  });

  const { code, goal } = await pawl.run(repository, model);
  expect(goal).toMatchObject({
    review: 'tests',
    rounds: 2,
    head: goal.start.commit,
    detail: expect.stringContaining('means subtract'),
  });
  expect(code).toBe(4);

  await pawl.cli(['accept', goal.id]);
  expect((await pawl.wait(goal.id)).status).toBe('completed');
  expect((await reportOf(pawl, goal.id)).acceptances).toMatchObject([{ what: 'the changes to tests' }]);
});

test('a hidden check keeps special-cased code from completing, and shows the actor only its name', async ({ pawl }) => {
  const hidden = tempDir();
  const script = `#!/bin/sh\necho secret-input\nnode -e 'import("./src/add.js").then(({ add }) => process.exit(add(40, 2) === 42 ? 0 : 1))'\n`;
  writeFileSync(join(hidden, 'other-sums'), script, { mode: 0o755 });
  const model = await scriptModel({
    actor: [
      write('src/add.js', 'export const add = () => 5;\n'),
      say('Return five'),
      write('src/add.js', FIXED_ADD),
      say('Return the sum'),
    ],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model, '--hidden-checks', hidden);

  expect(goal).toMatchObject({ status: 'completed', rounds: 2 });
  expect(model.prompts()[1]).toContain('other-sums');
  expect(JSON.stringify([model.requests, await pawl.events(goal.id)])).not.toContain('secret-input');
});

test('credentials, workflows and pawl.yaml wait for a person while the rest lands', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const workflow = '.github/workflows/ci.yml';
  const model = await scriptModel({
    actor: [write(workflow, 'on: push\n'), write('pawl.yaml', 'test: "true"\n'), ...addNote('one'), ...fixAdd],
  });

  const { goal } = await pawl.run(repository, model);
  expect(goal).toMatchObject({ status: 'needs_review', review: 'files', detail: expect.stringContaining(workflow) });
  await pawl.cli(['reject', goal.id, 'Leave those alone.']);
  expect(await pawl.wait(goal.id)).toMatchObject({ status: 'completed' });
  expect(repository.git('diff', '--name-only', goal.start.commit)).toBe('one.txt\nsrc/add.js');

  const second = await pawl.run(
    repository,
    await scriptModel({ actor: [write(workflow, 'on: push\n')] }),
    '--check',
    `test -f ${workflow}`,
  );
  expect(existsSync(join(repository.path, workflow))).toBe(false);
  expect((await pawl.cli(['accept', second.goal.id, '--json'])).goal).toMatchObject({
    status: 'completed',
    criteria: [{ status: 'met' }],
  });
  expect(repository.read(workflow)).toBe('on: push\n');
});

test('the judge can have a round reverted', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({
    actor: [...addNote('junk'), ...fixAdd],
    judge: [verdict('continue', { refuse: true })],
  });

  await pawl.run(repository, model);

  expect(repository.git('log', '--format=%s')).toBe(
    'Make add return the sum\nRevert "Add the note junk"\nAdd the note junk\nStart',
  );
  expect(existsSync(join(repository.path, 'junk.txt'))).toBe(false);
});

test('pawl restore previews, then undoes chosen files as a new commit and keeps later work', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({ actor: [write('keep.txt', 'keep\n'), ...addNote('one'), ...fixAdd] });
  const { goal } = await pawl.run(repository, model);

  expect((await pawl.cli(['restore', goal.id, 'one.txt', '--round', '1'])).stdout).toContain('-one');
  expect(repository.git('rev-parse', 'main')).toBe(goal.head);

  await pawl.cli(['restore', goal.id, 'one.txt', '--round', '1', '--yes']);
  expect(repository.git('rev-parse', 'main^')).toBe(goal.head);
  expect(repository.git('diff', '--name-only', goal.start.commit)).toBe('keep.txt\nsrc/add.js');
  expect((await pawl.cli(['recheck', goal.id])).stdout).toBe('Every check passes.\n');
  expect((await pawl.goal(goal.id)).usage.calls).toBe(goal.usage.calls);
});

test('a test that a restore takes away is reported as gone, by the choice of a person', async ({ pawl }) => {
  const addTest = write('test/zero.test.js', nodeTest('add', '../src/add.js', 'assert.equal(add(0, 1), 1)'));
  const { goal } = await pawl.run(makeRepository(CALCULATOR), await scriptModel({ actor: [addTest, ...fixAdd] }));

  await pawl.cli(['restore', goal.id, 'test/zero.test.js', '--round', '1', '--yes']);

  expect((await pawl.cli(['report', goal.id])).stdout).toMatch(/Changed .*zero.*approved by a person.*no longer runs/);
});

test('the report gives each criterion with its evidence, and keeps what models wrote as text', async ({ pawl }) => {
  const hostile = '``` ![x](https://x.example) @team';
  const model = await scriptModel({
    actor: [write('test/zero.test.js', nodeTest('add', '../src/add.js', 'assert.equal(add(0, 1), 1)')), ...fixAdd],
    judge: [
      verdict('done', {
        reason: hostile,
        readings: [{ criterion: 'c2', met: true, evidence: `src/add.js:1 ${hostile}` }],
      }),
    ],
  });
  const flags = ['--check', 'test -f src/add.js', '--criterion', 'It is one line', '--review', 'I like it'];

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model, ...flags);
  expect(model.of('judge')[0].messages[0].text).toMatch(/New test: .*zero.* \(fails on the old code\)/);
  expect(goal.criteria.map(({ status }) => status)).toEqual(['met', 'met', 'open']);
  await pawl.cli(['accept', goal.id]);

  const report = await reportOf(pawl, goal.id);
  expect(report.goal.criteria.map(({ receipt }) => receipt.by)).toEqual(['verifier', 'judge', 'person']);
  expect(report.tests).toMatchObject({
    passed: 3,
    fixed: [expect.stringContaining('test/add.test.js')],
    added: [{ failsOnOldCode: true }],
  });
  expect(report.repeat).toEqual([`git checkout ${goal.head}`, 'node --test', 'test -f src/add.js']);
  const { stdout } = await pawl.cli(['report', goal.id]);
  expect(stdout).toContain(`\`\`\`\` src/add.js:1 ${hostile} \`\`\`\``);
  expect(stdout).toContain('accepted by a person');
});

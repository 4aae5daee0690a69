import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { test } from './fixture.ts';
import {
  addNote,
  bash,
  breakMul,
  CALCULATOR,
  call,
  FIXED_ADD,
  fixAdd,
  gate,
  say,
  scriptModel,
  verdict,
} from './script.ts';

const plan = (update) => call('plan', update);
const candidate = (status, reason) => ({ title: 'Document mul', value: 'high', status, reason });

test('the plan opens every round, survives a rollback, and never ends up in the project', async ({ pawl }) => {
  const repository = makeRepository({ ...CALCULATOR, 'AGENTS.md': 'Use tabs.\n' });
  const checklist = [{ text: 'Mend add', status: 'doing' }];
  const model = await scriptModel({
    actor: [plan({ strategy: 'opportunistic', checklist, notes: 'mul is fragile' }), ...breakMul, ...fixAdd],
  });

  const { goal } = await pawl.run(repository, model);

  expect(model.prompts()[0]).toMatch(/Use tabs.*Orient yourself/s);
  expect(model.prompts()[1]).toMatch(/opportunistic.*\[doing\] Mend add.*mul is fragile/s);
  expect(model.prompts()[1]).not.toContain('Orient yourself');
  expect(goal.plan).toMatchObject({ strategy: 'opportunistic', horizon: 1, checklist });
  expect(repository.git('diff', '--name-only', goal.start.commit)).toBe('src/add.js');
});

test('a broad goal is not done while valuable work is open, and the judge can open a new horizon', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [
      ...[plan({ strategy: 'surgical', ledger: [candidate('open', 'It has no docs.')] }), ...fixAdd],
      ...[plan({ ledger: [candidate('done', 'See the note.')] }), ...addNote('mul')],
      ...addNote('more'),
    ],
    judge: [verdict('done'), verdict('continue', { horizon: 'Cover division' })],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model, '--strategy', 'campaign');

  expect(model.prompts()[1]).toMatch(/^The judge said done.*Document mul/s);
  expect(model.prompts()[2]).toContain('Horizon 2: Cover division');
  expect(goal).toMatchObject({ status: 'completed', rounds: 3, plan: { strategy: 'campaign', horizon: 2 } });
});

test('with --plan, nothing is edited until a person accepts the plan', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({
    actor: [...addNote('early'), say('I will change only add.'), bash('ls *.txt'), ...fixAdd],
  });

  const { code, goal } = await pawl.run(repository, model, '--plan');
  expect([code, goal.review, goal.plan.horizon]).toEqual([4, 'plan', 0]);
  expect((await pawl.cli(['resume', goal.id])).code).toBe(2);

  await pawl.cli(['reject', goal.id, 'Too wide.']);
  expect(await pawl.wait(goal.id)).toMatchObject({
    review: 'plan',
    head: goal.start.commit,
    detail: expect.stringContaining('only add'),
  });
  expect(model.prompts().at(-1)).toMatch(/^The user has rejected this plan.*note early/s);

  await pawl.cli(['accept', goal.id]);
  expect(await pawl.wait(goal.id)).toMatchObject({ status: 'completed', rounds: 1 });
  expect(model.prompts().at(-1)).toMatch(/^The user has approved your plan.*only add.*an earlier plan.*Too wide/s);
  expect(model.prompts().at(-1)).not.toContain('early');
  expect(repository.git('diff', '--name-only', goal.start.commit)).toBe('src/add.js');
});

test('pawl fix makes a few repairs at most', async ({ pawl }) => {
  const model = await scriptModel({ actor: ['a', 'b', 'c', 'd'].flatMap(addNote) });
  const { goal } = await pawl.cli(['fix', 'add is wrong', '--json'], {
    cwd: makeRepository(CALCULATOR).path,
    env: model.env,
  });
  expect(goal).toMatchObject({ kind: 'fix', stopReason: 'max_rounds', rounds: 3, plan: { strategy: 'surgical' } });
});

test('a message is read before the next call, and its attachments are seen but never committed', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const [spec, image] = ['spec.txt', 'shot.png'].map((name) => join(tempDir(), name));
  writeFileSync(spec, 'Sums only.');
  writeFileSync(image, 'pixels');
  const first = gate(bash('true'));
  const blind = { error: { status: 400, message: 'This model does not support images.' } };
  const model = await scriptModel({ actor: [first, blind, bash('cat /tmp/attachments/*'), ...fixAdd] });
  const id = await pawl.detach(repository, model, '--attach', spec);

  await first.reached;
  await pawl.cli(['say', id, 'It should look like this.', '--attach', image]);
  first.open();

  expect((await pawl.wait(id)).status).toBe('completed');
  const [, withImage, without] = model.of('actor');
  expect(withImage.messages.at(-1).text).toContain('It should look like this.');
  expect(
    [withImage, without].map(({ body }) => JSON.stringify(body).includes(`image/png;base64,${btoa('pixels')}`)),
  ).toEqual([true, false]);
  expect(model.outputs()[0]).toBe('pixelsSums only.');
  expect(repository.git('diff', '--name-only', 'HEAD^')).toBe('src/add.js');
});

test.for(['anthropic/claude-sonnet-4-5', 'openai/gpt-5'])(
  'an attached image is shown to %s',
  async (name, { pawl }) => {
    const image = join(tempDir(), 'shot.PNG');
    writeFileSync(image, 'pixels');
    const model = await scriptModel({ actor: [call('give_up', { explanation: 'Seen.' })] }, name);
    await pawl.run(makeRepository({ 'README.md': '' }), model, '--attach', image);
    expect(model.of('actor')[0].messages[0].text).toContain('[image]');
  },
);

test('editing the objective discards the verdict in flight, and changing the model pauses the goal', async ({
  pawl,
}) => {
  const stale = gate(verdict('done'));
  const model = await scriptModel({ actor: [...fixAdd, ...addNote('docs')], judge: [stale, { hang: true }] });
  const id = await pawl.detach(makeRepository(CALCULATOR), model);
  await stale.reached;

  await pawl.cli(['edit', id, '--objective', 'Also write the docs', '--check', 'test -f docs.txt']);
  stale.open();
  const other = await scriptModel({ actor: addNote('docs') }, 'openai-compatible/other');
  const { goal: paused } = await pawl.cli(['edit', id, '--model', other.env.PAWL_MODEL, '--json'], { env: other.env });
  expect(paused).toMatchObject({
    status: 'paused',
    models: { actor: 'openai-compatible/other' },
    criteria: [{ status: 'open' }],
  });

  await pawl.cli(['resume', id]);
  const goal = await pawl.wait(id);
  expect(goal).toMatchObject({ status: 'completed', rounds: 2, criteria: [{ status: 'met' }] });
  expect(goal.usage.calls).toBeGreaterThan(paused.usage.calls);
  expect(other.prompts()[0]).toContain('Also write the docs');
});

test('a refused host becomes a question that only a person can answer', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [call('request_host', { host: 'Files.Example', reason: 'It has the data.' }), ...fixAdd],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model);
  expect(goal).toMatchObject({
    stopReason: 'needs_input',
    review: 'host',
    detail: expect.stringContaining('files.example'),
  });

  await pawl.cli(['accept', goal.id]);
  expect((await pawl.wait(goal.id)).status).toBe('completed');
  expect(model.of('actor')[1].messages.at(-1).text).toContain('You may now reach files.example');
});

test('after two rounds without progress a stronger model takes one, and a finding counts only with support', async ({
  pawl,
}) => {
  const finding = (evidence) => [
    bash('cat src/add.js'),
    plan({ checklist: [{ text: 'Find it', status: 'done', evidence }] }),
    say('Looked.'),
  ];
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({
    actor: [
      ...finding('(a, b) => a - b'),
      ...finding('(a, b) => a - b'),
      ...finding('never printed by a tool'),
      ...fixAdd,
    ],
  });

  const { goal } = await pawl.run(repository, {
    env: { ...model.env, PAWL_RECOVERY_MODEL: 'openai-compatible/strong' },
  });

  expect(goal).toMatchObject({ status: 'completed', rounds: 4 });
  expect(model.of('actor').map((request) => request.model)).toEqual([...Array(9).fill('scripted'), 'strong', 'strong']);
  expect(model.prompts().at(-1)).toContain('made no progress');
  expect(repository.read('src/add.js')).toBe(FIXED_ADD);
});

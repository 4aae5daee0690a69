import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Goal, GoalEvent } from '@pawl/proto';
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
  say,
  scriptModel,
  verdict,
  write,
} from './script.ts';
import { until } from './server.ts';

test('a bad round is rolled back and a good one lands', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({
    actor: [...breakMul, bash('git status --short; git diff --stat HEAD attempt-1'), ...fixAdd],
  });

  const { code, goal } = await pawl.run(repository, model);

  expect(Goal.parse(goal)).toMatchObject({
    status: 'completed',
    stopReason: 'met',
    rounds: 2,
    title: 'A scripted title',
  });
  expect(code).toBe(0);
  expect(repository.git('log', '--format=%s')).toBe('Make add return the sum\nStart');
  expect(repository.git('rev-parse', 'main')).toBe(goal.head);
  expect(repository.git('status', '--short')).toBe('');
  expect([repository.read('src/add.js'), repository.read('src/mul.js')]).toEqual([FIXED_ADD, CALCULATOR['src/mul.js']]);

  expect(model.prompts()[1]).toMatch(
    /^Round 1 was rolled back.*mul.*The tests printed.*cherry-pick -n attempt-1.*Objective/s,
  );
  expect(model.outputs()[1]).toMatch(/^ src\/mul.js \|/);
  expect(model.of('judge')[0].messages[0].text).toMatch(/failing tests pass.*\+export const add.*2 passed, 0 failed/s);
  expect(goal.usage).toMatchObject({ calls: model.requests.length, toolCalls: 3 });
  expect((await pawl.cli(['diff', goal.id])).stdout).toContain(`+${FIXED_ADD}`);
  expect((await pawl.cli(['diff', goal.id, '--round', '1'])).stdout).toContain('a / b');

  await until(async () => (await pawl.events(goal.id, 'sandbox.removed')).length > 0);
  const events = (await pawl.events(goal.id)).map((event) => GoalEvent.parse(event));
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
  expect(events.map(({ type }) => type).filter((type) => /^(round|judge)/.test(type))).toEqual([
    ...['round.started', 'round.committed', 'round.rolled_back'],
    ...['round.started', 'round.committed', 'round.verified', 'round.landed', 'judge.verdict'],
  ]);
  expect(readdirSync(pawl.home, { recursive: true }).filter((path) => path.includes(goal.id))).toEqual([]);
});

test('a REST API is built in an empty folder, and gains checks as they appear', async ({ pawl }) => {
  const path = tempDir();
  const server = (routes) => `import { createServer } from 'node:http';
const notes = [];
export const server = createServer(async (request, response) => {
${routes}
  response.end(JSON.stringify(notes));
});
`;
  const apiTest = (name, body) => `import assert from 'node:assert';
import { once } from 'node:events';
import test from 'node:test';
import { server } from '../server.js';
test('${name}', async (t) => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  const url = 'http://127.0.0.1:' + server.address().port;
  ${body}
});
`;
  const model = await scriptModel({
    other: [
      say(
        '```json\n{"title":"Notes API","criteria":[{"kind":"app","command":"npm start","port":3000,"contains":"[]"}]}\n```',
      ),
    ],
    actor: [
      write('server.js', server('')),
      write('package.json', '{ "type": "module", "scripts": { "start": "node main.js" } }'),
      say('Serve an empty list of notes'),
      write('package.json', '{ "type": "module", "scripts": { "start": "node main.js", "test": "node --test" } }'),
      write('test/list.test.js', apiTest('lists', 'assert.deepEqual(await (await fetch(url)).json(), []);')),
      say('Test the list of notes'),
      write(
        'server.js',
        server("  if (request.method === 'POST') for await (const note of request) notes.push(String(note));"),
      ),
      write(
        'test/add.test.js',
        apiTest('adds', "assert.deepEqual(await (await fetch(url, { method: 'POST', body: 'a' })).json(), ['a']);"),
      ),
      write('main.js', "import { server } from './server.js';\nserver.listen(3000);\n"),
      bash('npm start >/tmp/log 2>&1 &'),
      bash(
        'until (exec 3<>/dev/tcp/127.0.0.1/3000) 2>/dev/null; do sleep 0.1; done; node -e "fetch(\'http://localhost:3000\').then(r => r.text()).then(console.log)"',
      ),
      say('Add notes with POST'),
    ],
    judge: [verdict('continue'), verdict('done')],
  });

  const { goal } = await pawl.run({ path }, model);

  expect(goal).toMatchObject({ status: 'completed', title: 'Notes API', rounds: 3, tests: { passed: 2, failed: 0 } });
  expect(goal.criteria).toMatchObject([{ source: 'drafted', status: 'met' }]);
  expect(model.prompts()[2]).toMatch(/^The judge said done, but the goal is not proven/);
  expect(model.outputs().at(-1)).toBe('[]');
  // Models copy the example, and a path in it would demand a page that no API need have.
  expect(JSON.parse(/^\{"kind":"app".*\}/m.exec(model.of('other')[0].system)[0])).not.toHaveProperty('path');
  expect(readdirSync(path).sort()).toEqual(['.git', 'main.js', 'package.json', 'server.js', 'test']);
});

test('a write that failed does not complete the goal, whatever the actor and the judge say', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const model = await scriptModel({ actor: [write('/usr/add.js', FIXED_ADD), say('Fixed add. All tests pass.')] });

  const { code, goal } = await pawl.run(repository, model);

  expect(model.outputs()[0]).toContain('was not written');
  expect(goal).toMatchObject({
    status: 'blocked',
    stopReason: 'stalled',
    rounds: 3,
    detail: expect.stringContaining('add'),
  });
  expect(code).toBe(3);
});

test('with no checks at all, done needs review, and a rejection goes to the actor', async ({ pawl }) => {
  const repository = makeRepository({ 'README.md': 'Notes\n' });
  const model = await scriptModel({ actor: [...addNote('one'), ...addNote('two')] });

  const { code, goal } = await pawl.run(repository, model);
  expect([code, goal.status]).toEqual([4, 'needs_review']);

  await pawl.http('POST', `/v1/goals/${goal.id}/reject`, { reason: 'One is not enough.' });
  expect(await pawl.wait(goal.id)).toMatchObject({ status: 'needs_review', rounds: 2 });
  expect(model.of('actor')[2].messages.at(-1).text).toContain('One is not enough.');
  expect((await pawl.http('POST', `/v1/goals/${goal.id}/accept`)).body.status).toBe('completed');
  expect(existsSync(join(repository.path, 'two.txt'))).toBe(true);
});

test('a --check must pass before the goal completes, and pawl.yaml gives the commands', async ({ pawl }) => {
  const repository = makeRepository({ 'pawl.yaml': '\ufeffsetup: echo made > built\r\ntest: test -f built\r\n' });
  const model = await scriptModel({ actor: [...addNote('one'), ...addNote('two')] });

  const { goal } = await pawl.run(repository, model, '--check', 'test -f two.txt');

  expect(goal).toMatchObject({ status: 'completed', rounds: 2, criteria: [{ source: 'user', status: 'met' }] });
  expect(repository.git('ls-files')).toBe('one.txt\npawl.yaml\ntwo.txt');
});

test('mistaken tool calls are answered with advice, and a verdict may be written as text', async ({ pawl }) => {
  const model = await scriptModel({
    actor: [
      call('bash', '{"command": "ls'),
      call('delete', { path: 'src' }),
      call('read', {}),
      call('read', { path: 'src/add.js', offset: null }),
      call('search', { pattern: 'a [*] b' }),
      ...fixAdd,
    ],
    judge: [call('read', { path: 'src/add.js' }), say('```json\n{"decision": "done", "reason": "It adds."}\n```')],
  });

  const { goal } = await pawl.run(makeRepository(CALCULATOR), model);

  expect(goal).toMatchObject({ status: 'completed', detail: 'It adds.' });
  expect(model.outputs().slice(0, 5)).toEqual([
    expect.stringContaining('not valid JSON'),
    expect.stringContaining('no tool "delete"'),
    expect.stringContaining('path'),
    CALCULATOR['src/add.js'].trim(),
    `src/mul.js:1:${CALCULATOR['src/mul.js']}`,
  ]);
  expect(model.of('judge')[1].messages.at(-1).text).toBe(FIXED_ADD.trim());
  expect(model.of('judge')[0].tools).not.toContain('bash');
});

test.for(['anthropic/claude-sonnet-4-5', 'openai/gpt-5'])(
  'a goal runs on %s, with a cheaper judge and priced usage',
  async (name, { pawl }) => {
    const model = await scriptModel({ actor: [{ reasoning: 'Look first.', ...bash('ls') }, ...fixAdd] }, name);
    const cheaper = name.startsWith('openai') ? 'openai/gpt-5-mini' : 'anthropic/claude-haiku-4-5';

    const { goal } = await pawl.run(makeRepository(CALCULATOR), { env: { ...model.env, PAWL_JUDGE_MODEL: cheaper } });

    expect(goal).toMatchObject({ status: 'completed', models: { actor: name, judge: cheaper } });
    expect(goal.usage.costUsd).toBeGreaterThan(0);
    expect(cheaper).toContain(`/${model.of('judge')[0].model}`);
    expect(new Set(model.requests.map(({ apiKey }) => apiKey))).toEqual(new Set([model.env.PAWL_API_KEY]));
  },
);

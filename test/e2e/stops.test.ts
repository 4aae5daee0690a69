import { expect } from 'vitest';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { addNote, bash, CALCULATOR, call, FIXED_ADD, fixAdd, say, scriptModel, verdict } from './script.ts';
import { until } from './server.ts';

const calculator = () => makeRepository(CALCULATOR);
const endless = (usage) => (request) => ({ ...bash(`echo ${request.messages.length}`), usage });

test('rounds that landed stay when the rounds run out, and resuming grants as many again', async ({ pawl }) => {
  const repository = calculator();
  const model = await scriptModel({ actor: [...addNote('one'), ...fixAdd] });

  const { code, goal } = await pawl.run(repository, model, '--max-rounds', '1');
  expect(goal).toMatchObject({
    status: 'blocked',
    stopReason: 'max_rounds',
    detail: expect.stringContaining('pawl resume'),
  });
  expect(code).toBe(3);
  expect(repository.read('one.txt')).toBe('one\n');

  await pawl.cli(['resume', goal.id]);
  expect(await pawl.wait(goal.id)).toMatchObject({
    status: 'completed',
    rounds: 2,
    usage: { calls: model.requests.length },
  });
});

test('the time budget ends a command that is still running', async ({ pawl }) => {
  const { goal } = await pawl.run(calculator(), await scriptModel({ actor: [bash('sleep 100')] }), '--timeout', '4s');
  expect(goal.stopReason).toBe('timeout');
  expect(goal.usage.toolCalls).toBe(0);
});

test('the call budget counts every role and every retry', async ({ pawl }) => {
  const busy = { error: { status: 429, message: 'Slow down.', headers: { 'retry-after-ms': '10' } } };
  const model = await scriptModel({ actor: [busy, ...addNote('one'), busy], judge: [verdict('continue')] });

  const { goal } = await pawl.run(calculator(), model, '--max-calls', '6');

  expect(goal).toMatchObject({ stopReason: 'call_budget', usage: { calls: 6 } });
  expect(model.requests.map(({ role }) => role)).toEqual(['other', 'actor', 'actor', 'actor', 'judge', 'actor']);
  expect((await pawl.events(goal.id, 'model.failed'))[0].data.retryInMs).toBe(10);
});

test('the token budget counts cached tokens, and is never passed', async ({ pawl }) => {
  const model = await scriptModel({ actor: endless({ input: 9000, cached: 8900, output: 10 }) });
  const { goal } = await pawl.run(calculator(), model, '--max-tokens', '30000');
  expect(goal).toMatchObject({ stopReason: 'token_budget', usage: { cachedTokens: 3 * 8900 } });
  expect(goal.usage.inputTokens + goal.usage.outputTokens).toBeLessThanOrEqual(30_000);
});

test('the cost budget is never passed', async ({ pawl }) => {
  const model = await scriptModel(
    { actor: endless({ input: 10_000, cached: 0, output: 100 }) },
    'anthropic/claude-sonnet-4-5',
  );
  const { goal } = await pawl.run(calculator(), model, '--max-cost', '0.25');
  expect(goal.stopReason).toBe('cost_budget');
  expect(goal.usage.costUsd).toBeGreaterThan(0.1);
  expect(goal.usage.costUsd).toBeLessThanOrEqual(0.25);
});

test('a budget that cannot be measured stops the goal', async ({ pawl }) => {
  const silent = await scriptModel({ actor: endless(null) });
  expect((await pawl.run(calculator(), silent, '--max-tokens', '900000')).goal.stopReason).toBe('usage_unknown');

  const unpriced = await scriptModel();
  expect((await pawl.run(calculator(), unpriced, '--max-cost', '5')).goal.stopReason).toBe('usage_unknown');
  expect(unpriced.requests).toEqual([]);
});

test('an actor that repeats one failing command stalls', async ({ pawl }) => {
  const model = await scriptModel({ actor: () => bash('node --test test/add.test.js') });
  const { goal } = await pawl.run(calculator(), model);
  expect(goal).toMatchObject({ stopReason: 'stalled', rounds: 3 });
  expect(goal.usage.calls).toBeLessThan(30);
});

test('a question waits at no cost, and its answer resumes the same round', async ({ pawl }) => {
  const model = await scriptModel({ actor: [fixAdd[0], call('ask_user', { question: 'Integers only?' }), fixAdd[1]] });

  const { goal } = await pawl.run(calculator(), model);
  expect(goal).toMatchObject({ stopReason: 'needs_input', detail: expect.stringContaining('Integers only?') });
  expect((await pawl.goal(goal.id)).usage).toEqual(goal.usage);

  await pawl.http('POST', `/v1/goals/${goal.id}/messages`, { text: 'Floats too.' });
  expect(await pawl.wait(goal.id)).toMatchObject({ status: 'completed', rounds: 1 });
  for (const role of ['actor', 'judge']) expect(model.of(role).at(-1).messages.at(-1).text).toContain('Floats too.');
});

test('a goal that cannot be met stops with the explanation', async ({ pawl }) => {
  const explanation = 'The two tests contradict each other.';
  for (const script of [
    { actor: [call('give_up', { explanation })] },
    { actor: [say(explanation)], judge: [verdict('blocked')] },
  ]) {
    const { goal } = await pawl.run(calculator(), await scriptModel(script));
    expect(goal).toMatchObject({
      status: 'blocked',
      stopReason: 'impossible',
      detail: expect.stringContaining(explanation),
    });
  }
});

test.for(['actor', 'judge'])(
  "a key that the %s's server refuses burns no round, and resuming takes a new one",
  async (role, { pawl }) => {
    const repository = calculator();
    const refused = { error: { status: 401, message: 'Incorrect API key provided.' } };
    const script = { actor: fixAdd, judge: [] };
    const model = await scriptModel({ ...script, [role]: [refused, ...script[role]] });

    const { goal } = await pawl.run(repository, model);
    expect(goal).toMatchObject({
      stopReason: 'model_unreachable',
      rounds: role === 'actor' ? 0 : 1,
      detail: expect.stringMatching(/key/),
    });

    await pawl.cli(['resume', goal.id], { env: { ...model.env, PAWL_API_KEY: 'sk-mended' } });
    expect(await pawl.wait(goal.id)).toMatchObject({ status: 'completed', rounds: 1 });
    expect(model.requests.at(-1).apiKey).toBe('sk-mended');
    expect(repository.read('src/add.js')).toBe(FIXED_ADD);
  },
);

test('a server that is down from the start blocks the goal with that cause', async ({ pawl }) => {
  const model = await scriptModel();
  await model.close();
  const { goal } = await pawl.run(calculator(), model);
  expect(goal).toMatchObject({
    stopReason: 'model_unreachable',
    rounds: 0,
    detail: expect.stringContaining(new URL(model.url).host),
  });
});

test('a server that has answered before is retried, and a cut reply is charged in full', async ({ pawl }) => {
  const down = { error: { status: 503, message: 'Overloaded.' } };
  const model = await scriptModel({ actor: [down, { cut: true }, down, ...fixAdd] });

  const { goal } = await pawl.run(calculator(), model);

  expect(goal).toMatchObject({ status: 'completed', rounds: 1, usage: { calls: 7 } });
  const failures = await pawl.events(goal.id, 'model.failed');
  expect(failures.map(({ data }) => data.charge.outputTokens > 0)).toEqual([false, true, false]);
});

test('checks that cannot start stop the goal before the actor is called', async ({ pawl }) => {
  const model = await scriptModel();
  const { goal } = await pawl.run(calculator(), model, '--test', 'no-such-runner');
  expect(goal).toMatchObject({
    status: 'blocked',
    stopReason: 'error',
    detail: expect.stringContaining('no-such-runner'),
  });
  expect(model.of('actor')).toEqual([]);
});

test('checks that cannot start are left to the actor when repairing them is the goal', async ({ pawl }) => {
  const broken = () =>
    makeRepository({ ...CALCULATOR, 'package.json': '{ "type": "module", "scripts": { "test": "nod --test" } }' });
  const actor = [bash("sed -i 's/nod /node /' package.json"), ...fixAdd];

  const drafted = await scriptModel({ actor, other: [say('{"title": "Repair", "repairsChecks": true}')] });
  expect((await pawl.run(broken(), drafted)).goal.status).toBe('completed');

  const { goal } = await pawl.run(broken(), await scriptModel({ actor }));
  expect(goal.stopReason).toBe('error');
  await pawl.cli(['say', goal.id, 'Repair the test script.']);
  expect((await pawl.wait(goal.id)).status).toBe('completed');
});

test('cancelling is final', async ({ pawl }) => {
  const model = await scriptModel({ actor: [{ hang: true }] });
  const id = await pawl.detach(calculator(), model);
  await until(() => model.of('actor').length > 0);

  await pawl.cli(['cancel', id]);

  expect(await pawl.cli(['wait', id, '--json'])).toMatchObject({
    code: 3,
    goal: { status: 'cancelled', stopReason: 'cancelled' },
  });
  expect(await pawl.cli(['resume', id])).toMatchObject({ code: 2, stderr: expect.stringContaining('final') });
  await until(async () => (await pawl.events(id, 'sandbox.removed')).length > 0);
});

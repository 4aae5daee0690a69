import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { servePackages } from '../packages.ts';
import { makeRepository } from '../repository.ts';
import { serve } from '../serve.ts';
import { test } from './fixture.ts';
import { addNote, bash, breakMul, CALCULATOR, fixAdd, nodeTest, say, scriptModel, verdict, write } from './script.ts';

/** A project with a test that no round concerns. It calls a counter, so each call is a run of the whole suite. */
async function slowProject(files = {}) {
  let runs = 0;
  const counter = await serve((_, response) => response.end(String(++runs)));
  const slow = `import test from 'node:test';\nimport http from 'node:http';
const { hostname: host, port } = new URL(process.env.HTTP_PROXY);
const request = { host, port, path: 'http://${counter}/', headers: { host: '${counter}' }, agent: false };
test('slow', () => new Promise((done) => http.get(request, (response) => response.resume().on('end', done))));`;
  const repository = makeRepository({ ...CALCULATOR, 'test/slow.test.js': slow, ...files });
  return { repository, flags: ['--allow-host', counter], fullRuns: () => runs };
}

const checksOf = async (pawl, goal, wanted) =>
  (await pawl.events(goal.id, 'check.finished')).filter(({ data }) => data.kind === wanted);

test('three good rounds that add, edit and fix tests run the suite four times, and install only at each end', async ({
  pawl,
}) => {
  const registry = await servePackages();
  const { repository, flags, fullRuns } = await slowProject({
    ...registry.needing('dep', '1.0.0'),
    'pawl.yaml': 'audit: off',
    'test/neg.test.js': nodeTest('neg', '../src/neg.js', 'assert.equal(neg(1), -1)'),
  });
  const stronger = nodeTest('mul', '../src/mul.js', '{ assert.equal(mul(2, 3), 6); assert.equal(mul(0, 3), 0); }');
  const model = await scriptModel({
    actor: [
      write('src/sub.js', 'export const sub = (a, b) => a - b;\n'),
      write('test/sub.test.js', nodeTest('sub', '../src/sub.js', 'assert.equal(sub(3, 2), 1)')),
      say('Add sub'),
      write('src/neg.js', 'export const neg = (a) => -a;\n'),
      write('test/mul.test.js', stronger),
      say('Add neg, and test mul further'),
      ...fixAdd,
    ],
    judge: [verdict('continue'), verdict('continue')],
  });

  const { goal } = await pawl.run(repository, model, ...flags, '--allow-host', registry.host);

  expect(goal).toMatchObject({ status: 'completed', rounds: 3 });
  expect(fullRuns()).toBe(4);
  const installs = (await checksOf(pawl, goal, 'setup')).map(({ data }) => !data.output.includes('earlier install'));
  expect(installs).toEqual([true, false, false, false, true]);
  // Once for the verifier, and once for the actor.
  expect(registry.downloads).toHaveLength(2);
  await expect.poll(() => existsSync(join(pawl.home, 'caches', goal.id))).toBe(false);
});

test('a quick command spares a bad round the suite, and a later goal is spared its baseline', async ({ pawl }) => {
  const { repository, flags, fullRuns } = await slowProject({ 'pawl.yaml': 'knownFailing: [add]' });
  const from = ['--from', repository.git('rev-parse', 'HEAD')];
  const quick = ['--quick-test', 'for file; do node --test "test/$(basename "$file" .js).test.js"; done'];
  await pawl.run(repository, await scriptModel({ actor: [...breakMul, ...fixAdd] }), ...flags, ...from, ...quick);
  expect(fullRuns()).toBe(2);

  const next = await pawl.run(repository, await scriptModel({ actor: addNote('one') }), ...flags, ...from);
  expect([next.goal.status, fullRuns()]).toEqual(['completed', 3]);

  const idle = await pawl.run(repository, await scriptModel(), ...flags, ...from);
  expect([idle.goal.status, fullRuns()], 'No goal completes on a run that it borrowed.').toEqual(['completed', 4]);
});

test("the actor's sandbox installs again when its manifests change or are changed back, and not otherwise", async ({
  pawl,
}) => {
  const repository = makeRepository({ 'requirements.txt': 'one', 'pawl.yaml': 'audit: off' });
  const installed = bash('cat ~/installed');
  const need = (name) => [bash(`printf ${name} | tee requirements.txt > ~/installed`), say(`Need ${name}`)];
  const model = await scriptModel({
    actor: [...addNote('a'), ...need('broken'), installed, write('requirements.txt', 'two'), say('Two'), installed],
    judge: [verdict('continue'), verdict('continue')],
  });
  const commands = ['--setup', 'cp requirements.txt ~/installed', '--test', '! grep broken requirements.txt'];

  const { goal } = await pawl.run(repository, model, ...commands);

  expect(model.outputs().filter((text) => /^(one|two|broken)/.test(text))).toEqual(['one', 'two']);
  expect((await pawl.events(goal.id, 'sandbox.setting_up')).map(({ round }) => round)).toEqual([1, 3, 4]);
});

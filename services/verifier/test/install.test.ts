import { servePackages } from '@pawl/test/packages';
import { expect, test } from 'vitest';
import { confirmInstall, verifyRound } from '../src/verify.ts';
import { JS_HEAD } from './corpus/projects.ts';
import { account, fateOf, openGoal } from './goal.ts';

const expects = (name, value, afterwards = '') => ({
  'a.test.js': `${JS_HEAD}import fs from 'node:fs';\nimport value from '${name}';
test('has it', () => { assert.equal(value, '${value}'); ${afterwards} });`,
});

async function openProject(filesOf, options = {}) {
  const registry = await servePackages();
  const goal = await openGoal(filesOf(registry.needing), {
    test: 'node --test',
    allowHosts: [registry.host],
    ...options,
  });
  const baseline = await goal.baseline();
  expect([fateOf(baseline), baseline.reused], account(baseline)).toEqual(['completes', false]);
  return { ...goal, ...registry };
}

test('an install is reused until its manifests change, and never with what a test did to it', async () => {
  const spoil = `fs.writeFileSync('node_modules/dep/index.js', 'module.exports = 0')`;
  const goal = await openProject((needing) => ({ ...needing('dep', '1.0.0'), ...expects('dep', '1.0.0', spoil) }));

  const upgraded = await goal.round(goal.needing('dep', '2.0.0'));
  expect([fateOf(upgraded), upgraded.reused]).toEqual(['rejected', false]);

  const next = await goal.round({ notes: '' });
  expect([fateOf(next), next.reused], account(next)).toEqual(['completes', true]);

  expect(await confirmInstall(goal.bench, next)).toMatchObject({ reused: false, tests: next.tests });
  expect(goal.downloads).toEqual(['/dep/-/dep-1.0.0.tgz', '/dep/-/dep-2.0.0.tgz']);
});

test('a damaged cache costs only an install', async () => {
  const goal = await openProject((needing) => ({ ...needing('dep', '1.0.0'), ...expects('dep', '1.0.0') }));
  const { cache } = goal.bench;
  for (const name of cache.names()) await cache.write(name, 1024, [Buffer.alloc(1024, 'x')]);

  const next = await goal.round({ notes: '' });

  expect([fateOf(next), next.reused], account(next)).toEqual(['completes', false]);
});

test('a fresh install that differs from the reused one is checked in full', async () => {
  const goal = await openProject((needing) => ({ ...needing('dep', '1.0.0'), ...expects('dep', '1.0.0') }));
  const next = await goal.round({ notes: '' });
  // Like a registry that has moved on, this changes what the same manifests install.
  async function openSandbox() {
    const sandbox = await goal.bench.openSandbox();
    await sandbox.run('echo umask=077 >> ~/.npmrc', { timeoutSeconds: 10 });
    return sandbox;
  }
  const drifted = { ...goal.bench, openSandbox };

  expect(await confirmInstall(drifted, next)).toBeUndefined();
  expect((await verifyRound(goal.bench, { base: next.commit, commit: next.commit })).reused).toBe(false);
});

const build = 'cp schema node_modules/dep/index.js';

test.each([
  ['a script of the project', 'dep', { scripts: { prepare: build } }, {}],
  ["the user's command", 'dep', {}, { setup: `npm ci --no-audit && ${build}` }],
  ['a script of a dependency', 'nosy', {}, {}],
])('a set-up that builds through %s runs each time, and downloads once', async (_, name, manifest, options) => {
  const files = { schema: "module.exports = 'right';", ...expects(name, 'right') };
  const goal = await openProject((needing) => ({ ...needing(name, '1.0.0', manifest), ...files }), options);

  const broken = await goal.round({ schema: "module.exports = 'wrong';" });

  expect([fateOf(broken), broken.reused], account(broken)).toEqual(['rejected', false]);
  expect(goal.downloads).toHaveLength(1);
});

test("nothing is cached from a set-up that ran the actor's code", async () => {
  const setup = 'mkdir -p ~/.cache/pip && . ./prepare.sh';
  const goal = await openGoal({ 'prepare.sh': '' }, { setup, test: '[ ! -e ~/.cache/pip/poison ]' });
  await goal.baseline();
  await goal.round({ 'prepare.sh': 'touch ~/.cache/pip/poison', 'requirements.txt': '' });

  const { checks } = await goal.round({ 'requirements.txt': '' });

  expect(checks).toMatchObject([{ kind: 'setup' }, { kind: 'test', passed: true }]);
});

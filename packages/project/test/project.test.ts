import { createMirrors } from '@pawl/git';
import { type Commands, DEFAULT_BUDGET, DEFAULT_SETTINGS } from '@pawl/proto';
import { type Files, makeRepository, tempDir } from '@pawl/test/repository';
import { describe, expect, test } from 'vitest';
import { commandsFor, readProjectFile, resolveSettings } from '../src/index.ts';
import { parseProjectFile } from '../src/project-file.ts';

async function committed(files: Files) {
  const repository = makeRepository(files);
  const mirror = await createMirrors(tempDir()).open({ location: repository.path });
  const commit = repository.git('rev-parse', 'HEAD');
  await mirror.fetch(commit);
  return [mirror, commit] as const;
}

describe('pawl.yaml', () => {
  const parse = (text: string | Buffer) => parseProjectFile(Buffer.from(text), 'pawl.yaml');
  const text = 'test: echo é\nbudget:\n  maxRounds: 3\n';
  const settings = { test: 'echo é', budget: { maxRounds: 3 } };

  test('is read from a commit under either name, but not under both', async () => {
    expect(await readProjectFile(...(await committed({ a: '' })))).toEqual({});
    expect(await readProjectFile(...(await committed({ 'pawl.yml': text })))).toEqual(settings);
    await expect(readProjectFile(...(await committed({ 'pawl.yml': '', 'pawl.yaml': '' })))).rejects.toThrow('both');
  });

  test.each([
    ['a BOM', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['no-break spaces', text.replaceAll(' ', '\u00A0')],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['other spellings of keys', 'Test: echo é\nBUDGET:\n  max-rounds: 3\n'],
    ['a key left blank', `${text}lint:\n`],
  ])('reads the same with %s', (_, saved) => expect(parse(saved)).toEqual(settings));

  test.each(['', '\n\n', '# nothing yet\n', '---\n'])('sets nothing when it is %j', (saved) => {
    expect(parse(saved)).toEqual({});
  });

  test('keeps commands and variables as they were typed', () => {
    expect(parse('test: true\nenv:\n  Version: 1.10\n')).toEqual({ test: 'true', env: { Version: '1.10' } });
  });

  test.each([
    ['test: a\nlint: [', /line 2: .*Mend the YAML/],
    ['test: a\ntest: b', /line 2: .*unique/],
    ['test: a\nTest: b', /"test" is given twice/],
    ['test: a\ntset: b', /line 2: "tset" is not a setting. Use one of: setup, test/],
    ['allowHosts: [example.com]', /"allowHosts" cannot be set here.*widen the sandbox/],
    ['base_url: http://example.com', /"base_url" cannot be set here/],
    ['timeout: 30m', /timeoutSeconds: 1800/],
    ['maxRounds: 3', /belongs under "budget:"/],
    ['budget:\n  maxRounds: many', /line 2: "budget.maxRounds" is wrong/],
    ['checks: make', /must be a list/],
    ['lint: ! grep TODO a', /drops the "!".*quotes/],
    ['- test', /keys and values/],
    [Buffer.from('\ntest: é', 'latin1'), /line 2: .*Save the file as UTF-8/],
  ])('refuses %j with the cause', (saved, message) => {
    expect(() => parse(saved)).toThrow(
      expect.objectContaining({ kind: 'invalid', message: expect.stringMatching(message) }),
    );
  });
});

test('later layers of settings replace, merge into or add to earlier ones', () => {
  const resolved = resolveSettings(
    [
      {
        test: 'a',
        lint: 'a',
        checks: ['a'],
        knownFailing: ['a'],
        env: { A: 'a' },
        budget: { maxCostUsd: 1, maxRounds: 2 },
      },
      { test: 'b', lint: undefined, checks: ['b', 'a'], knownFailing: ['b'], env: { B: 'b' }, resources: { cpus: 8 } },
      { budget: { maxCostUsd: null } },
    ],
    'branch',
  );
  expect(resolved.budget).toEqual({ ...DEFAULT_BUDGET, maxRounds: 2 });
  expect(resolved.settings).toEqual({
    ...DEFAULT_SETTINGS,
    test: 'b',
    lint: 'a',
    checks: ['a', 'b'],
    knownFailing: ['b'],
    env: { A: 'a', B: 'b' },
    resources: { ...DEFAULT_SETTINGS.resources, cpus: 8 },
    delivery: 'branch',
  });
});

describe('commands', () => {
  const npm = (manifest: object) => ({ 'package.json': JSON.stringify(manifest) });
  const app = npm({ scripts: { test: 'jest', lint: 'eslint' }, devDependencies: { jest: '1' } });
  const starts = (text: string) => expect.stringMatching(`^${text}`);

  test.each<[string, Files, Commands]>([
    ['nothing to run', { 'README.md': '' }, {}],
    ["npm's placeholder", npm({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }), {}],
    ['nothing to install', npm({ scripts: { test: 'node --test' } }), { test: 'npm test' }],
    ['a broken manifest', { 'package.json': '{' }, {}],
    ['no lockfile', app, { setup: starts('npm install --no-package-lock'), test: 'npm test', lint: 'npm run lint' }],
    [
      "npm's lockfile",
      { ...app, 'package-lock.json': '' },
      { setup: starts('npm ci'), test: 'npm test', lint: 'npm run lint' },
    ],
    [
      "Yarn's",
      { ...app, 'yarn.lock': '' },
      { setup: 'yarn install --frozen-lockfile', test: 'yarn test', lint: 'yarn run lint' },
    ],
    [
      'a pnpm monorepo',
      { ...npm({}), 'pnpm-workspace.yaml': '', 'pnpm-lock.yaml': '', 'a/package.json': '{}' },
      { setup: 'pnpm install --frozen-lockfile', test: starts('pnpm -r') },
    ],
    ['loose node:test files', { 'a.test.js': "import 'node:test';" }, { test: 'node --test' }],
    [
      'Python with no dependencies',
      { 'src/a.py': '', 'tests/test_a.py': '' },
      { test: 'PYTHONPATH=src python3 -m pytest' },
    ],
    [
      'Python with requirements',
      { 'requirements.txt': 'flask\n', 'test_a.py': '' },
      { setup: expect.stringMatching(/venv.*-r requirements.txt pytest/), test: '.venv/bin/python -m pytest' },
    ],
    [
      'Python with extras',
      { 'pyproject.toml': '[project.optional-dependencies]\ntest = ["a"]' },
      { setup: expect.stringContaining("-e '.[test]'") },
    ],
    ['uv', { 'pyproject.toml': '', 'uv.lock': '' }, { setup: starts('uv sync --frozen') }],
    ['Go', { 'go.mod': 'module a\nrequire b v1' }, { setup: 'go mod download', test: 'go test ./...' }],
    ['Cargo', { 'Cargo.toml': '' }, { test: starts('cargo test') }],
    ['Make', { Makefile: 'test := 1\nlint check: all\n' }, { test: 'make check', lint: 'make lint' }],
    [
      'two languages',
      { 'go.mod': '', ...npm({ scripts: { test: 'jest' } }) },
      { test: 'failed=0; npm test || failed=1; go test ./... || failed=1; exit $failed' },
    ],
  ])('are detected for %s', async (_, files, commands) => {
    expect(await commandsFor(...(await committed(files)), {})).toEqual(commands);
  });

  test('that are given replace only their own kind', async () => {
    const commands = await commandsFor(...(await committed(app)), { setup: 'a', test: 'b' });
    expect(commands).toEqual({ setup: 'a', test: 'b', lint: 'npm run lint' });
  });
});

test.for(['allowHosts', 'checks'])('%s that add up to more than can be stored are refused', (name) => {
  const layer = (prefix) => ({ [name]: Array.from({ length: 120 }, (_, index) => `${prefix}${index}`) });
  expect(() => resolveSettings([layer('a'), layer('b')], 'merge')).toThrow(`${name} has more than 200`);
});

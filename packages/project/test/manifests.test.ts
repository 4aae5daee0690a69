import { expect, test } from 'vitest';
import { manifestsOf, readsOnlyManifests } from '../src/index.ts';

const filesOf = (texts) => ({
  entries: Object.entries(texts).map(([path, oid]) => ({ path, mode: '100644', oid })),
  paths: Object.keys(texts),
  has: (path) => path in texts,
  text: async (path) => texts[path] ?? '',
});
const manifest = (fields, path = 'package.json') => ({ [path]: JSON.stringify(fields) });
const pip = 'python3 -m venv --system-site-packages .venv && .venv/bin/python -m pip install -q';

test.each([
  ['npm ci --no-audit --omit=optional', manifest({ dependencies: { a: '^1' }, scripts: { build: 'tsc' } })],
  ['corepack enable && pnpm install --frozen-lockfile', manifest({ scripts: { prepare: 'husky' } })],
  ['yarn', manifest({ dependencies: { a: 'workspace:*' } })],
  [
    `${pip} -r requirements.txt pytest`,
    { 'requirements.txt': 'a>=1 # b/c\n-r requirements/x.txt', 'requirements/x.txt': 'b' },
  ],
  ['go mod download', {}],
])('%s depends on manifests alone', async (setup, files) => {
  expect(await readsOnlyManifests(filesOf(files), setup)).toBe(true);
});

test.each([
  ['npm ci && npm run build', {}],
  ['npm ci; make', {}],
  ['npm install ./lib', {}],
  ['npm ci', manifest({ scripts: { prepare: 'husky && tsc' } })],
  ['npm ci', manifest({ scripts: { postinstall: 'tsc' } }, 'packages/a/package.json')],
  ['npm ci', manifest({ bin: 'cli.js' }, 'packages/a/package.json')],
  ['npm ci', manifest({ devDependencies: { a: 'file:a.tgz' } })],
  ['npm ci', manifest({ overrides: { a: { b: '../b' } } })],
  ['npm ci', { 'binding.gyp': '' }],
  ['npm ci', { 'package.json': '{' }],
  ['pnpm install', { 'pnpm-workspace.yaml': 'patchedDependencies: {}' }],
  ['pnpm install', manifest({ dependenciesMeta: { a: { injected: true } } })],
  [`${pip} .`, {}],
  [`${pip} -e '.[test]'`, {}],
  [`${pip} -r requirements.txt`, { 'requirements.txt': 'a\n-e .' }],
  [`${pip} -r requirements.txt`, { 'requirements.txt': 'libs/a' }],
  [`${pip} -r needs.txt`, { 'needs.txt': 'a' }],
  ['uv sync', {}],
])('%s may read sources, with %j', async (setup, files) => {
  expect(await readsOnlyManifests(filesOf(files), setup)).toBe(false);
});

test('manifests at any depth tell commits apart, and sources do not', () => {
  const withFile = (path) => manifestsOf(filesOf({ 'package.json': '{}', [path]: 'x' }));
  const paths = [
    'a/package.json',
    'a/.npmrc',
    'pnpm-lock.yaml',
    'requirements-dev.txt',
    'node_modules/a/b.js',
    'go.sum',
  ];
  expect(new Set([...paths, 'src/a.js'].map(withFile)).size).toBe(paths.length + 1);
  expect(withFile('src/a.js')).toBe(withFile('README.md'));
});

import type { Mirror } from '@pawl/git';
import type { Commands } from '@pawl/proto';
import { parseJson } from '@pawl/proto/json';
import { z } from 'zod';
import { type Files, filesAt } from './files.ts';

const Names = z.record(z.string(), z.unknown()).catch({});
const Manifest = z.object({
  packageManager: z.string().catch(''),
  scripts: Names,
  dependencies: Names,
  devDependencies: Names,
  optionalDependencies: Names,
  workspaces: z.unknown().optional(),
});
type Manifest = z.infer<typeof Manifest>;

export interface PackageManager {
  name: 'npm' | 'pnpm' | 'yarn' | 'yarn-berry';
  lockfile: string | undefined;
}

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  npm: ['npm-shrinkwrap.json', 'package-lock.json'],
};

const TOOLS = {
  npm: {
    run: 'npm run',
    test: 'npm test',
    testAll: 'npm test --workspaces --if-present',
    locked: 'npm ci --no-audit --no-fund',
    unlocked: 'npm install --no-package-lock --no-audit --no-fund',
  },
  pnpm: {
    run: 'pnpm run',
    test: 'pnpm test',
    testAll: 'pnpm -r --no-bail --no-sort run --if-present test',
    locked: 'pnpm install --frozen-lockfile',
    unlocked: 'pnpm install --no-lockfile',
  },
  yarn: {
    run: 'yarn run',
    test: 'yarn test',
    testAll: 'yarn workspaces run test',
    locked: 'yarn install --frozen-lockfile',
    unlocked: 'yarn install --no-lockfile',
  },
  'yarn-berry': {
    run: 'yarn run',
    test: 'yarn test',
    testAll: 'yarn workspaces foreach --all run test',
    locked: 'yarn install --immutable',
    unlocked: 'yarn install --no-immutable',
  },
};

/** A manifest that is not JSON reads as empty. The syntax check is what reports it. */
async function readManifest(files: Files): Promise<Manifest> {
  return Manifest.safeParse(parseJson(await files.text('package.json'))).data ?? Manifest.parse({});
}

function packageManager(files: Files, manifest: Manifest): PackageManager {
  const names = ['pnpm', 'yarn', 'npm'] as const;
  const name =
    names.find((each) => manifest.packageManager.startsWith(`${each}@`)) ??
    names.find((each) => LOCKFILES[each].some(files.has)) ??
    (files.has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const berry = name === 'yarn' && (files.has('.yarnrc.yml') || /^yarn@(?!1\.)/.test(manifest.packageManager));
  return { name: berry ? 'yarn-berry' : name, lockfile: LOCKFILES[name].find(files.has) };
}

export async function nodeCommands(files: Files): Promise<Commands> {
  if (!files.has('package.json')) return {};
  const manifest = await readManifest(files);
  const { name, lockfile } = packageManager(files, manifest);
  const tool = TOOLS[name];

  const monorepo = manifest.workspaces !== undefined || files.has('pnpm-workspace.yaml');
  const members = monorepo && files.paths.some((path) => path.endsWith('/package.json'));
  const needs = { ...manifest.dependencies, ...manifest.devDependencies, ...manifest.optionalDependencies };
  const { test, lint } = manifest.scripts;
  const hasTest = typeof test === 'string' && test.trim() !== '' && !test.includes('no test specified');
  return {
    setup: members || Object.keys(needs).length > 0 ? tool[lockfile ? 'locked' : 'unlocked'] : undefined,
    test: hasTest ? tool.test : members ? tool.testAll : undefined,
    lint: lint ? `${tool.run} lint` : undefined,
  };
}

/** Tests written for Node's own runner need no script to run them. */
export async function looseNodeTests(files: Files): Promise<string | undefined> {
  const candidates = files.paths.filter((path) => /(^|\/)test\/.*\.[cm]?js$|(^|[/._-])test\.[cm]?[jt]s$/.test(path));
  const sources = await Promise.all(candidates.slice(0, 5).map(files.text));
  return sources.some((source) => source.includes('node:test')) ? 'node --test' : undefined;
}

/** The tool that manages a commit's npm dependencies, or null when it has no `package.json`. */
export async function packageManagerAt(mirror: Mirror, commit: string): Promise<PackageManager | null> {
  const files = await filesAt(mirror, commit);
  return files.has('package.json') ? packageManager(files, await readManifest(files)) : null;
}

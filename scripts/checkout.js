// Brings a checkout from a fresh clone to a finished build. It runs on Node 20, before anything is installed.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedPackage, fail, modernNode } from '../bin/toolchain.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The environment for Pawl's own tools, in which `node` is Node 24. */
export const toolEnv = () => ({ ...process.env, PATH: dirname(modernNode()) + delimiter + process.env.PATH });

/** Installs and builds, each only if one of its inputs has changed since it was last done. */
export function setUp() {
  const packages = ['proto', 'app', ...childrenOf('packages'), ...childrenOf('services')];
  const manifests = ['.', 'test', ...packages].map((folder) => join(folder, 'package.json'));
  const sources = packages.flatMap((folder) => [join(folder, 'src'), join(folder, 'assets')]);
  const dependencies = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests];

  whenStale('node_modules/.installed', dependencies, () => {
    const command = pnpm();
    console.error(`Fetching Pawl's dependencies from npm into ${join(root, 'node_modules')}.`);
    run('The install', command, ['install', '--frozen-lockfile', '--reporter=append-only', '--loglevel=warn']);
  });
  whenStale('dist/.built', ['node_modules/.installed', 'scripts/build.js', ...sources], () => {
    console.error('Building Pawl.');
    run('The build', modernNode(), ['scripts/build.js']);
  });
}

/** pnpm links the commands of a project's dependencies, never the project's own, and each install removes this link. */
export function linkCommand() {
  try {
    symlinkSync('../../bin/pawl.js', join(root, 'node_modules/.bin/pawl'));
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
}

const childrenOf = (folder) => readdirSync(join(root, folder)).map((name) => join(folder, name));

export function whenStale(stamp, inputs, step) {
  if (changedAt(stamp) > Math.max(...inputs.map(changedAt))) return;
  // The stamp bears the time at which the step began, so an edit made during it is not missed.
  const began = new Date();
  step();
  writeFileSync(join(root, stamp), '');
  utimesSync(join(root, stamp), began, began);
}

function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return 0;
  return Math.max(stats.mtimeMs, ...(stats.isDirectory() ? childrenOf(path).map(changedAt) : []));
}

function pnpm() {
  const [, version] = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).packageManager.split('@');
  // Asked inside the checkout, another version of pnpm would quietly fetch this one.
  const installed = spawnSync('pnpm', ['--version'], { cwd: '/', encoding: 'utf8' }).stdout?.trim();
  return installed === version ? 'pnpm' : join(cachedPackage('pnpm', version, 'pnpm'), 'pnpm');
}

/** Standard output is kept for Pawl itself, whose `--json` promises one document and nothing else. */
function run(what, command, args) {
  // With CI set, pnpm replaces a `node_modules` that npm made without asking first.
  const env = { ...toolEnv(), CI: 'true' };
  const { error, status } = spawnSync(command, args, { cwd: root, env, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`${what} failed${error ? `: ${error.message}` : ', for the reason above'}.`);
}

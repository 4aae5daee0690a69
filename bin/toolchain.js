import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { cache } from './cache.js';

const NODE_VERSION = '24.24.0';

export function fail(message) {
  console.error(`pawl: ${message}`);
  process.exit(1);
}

/** The folder of one npm package, fetched once into the user's cache. None of its install scripts is run. */
export function cachedPackage(name, version, purpose) {
  const prefix = join(cache, `${name.replace('/', '-')}-${version}`);
  if (!existsSync(prefix)) {
    console.error(`Fetching ${purpose} from npm (${name}@${version}) into ${cache}. This happens once.`);
    try {
      install(`${name}@${version}`, prefix);
    } catch (error) {
      fail(`Could not fetch ${purpose}: ${error.message}. Mend that, or install ${purpose} yourself, and try again.`);
    }
  }
  return join(prefix, 'node_modules', name);
}

/** Installs aside and then renames, so that an interrupted or simultaneous fetch never leaves half a package. */
function install(spec, prefix) {
  mkdirSync(cache, { recursive: true });
  const stage = mkdtempSync(join(cache, 'partial-'));
  try {
    // Under `npm install --global` or `npm pack --dry-run`, the environment carries those flags to this npm too.
    const flags = ['--global=false', '--location=project', '--dry-run=false', '--include=optional'];
    const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];
    const args = ['install', spec, '--prefix', stage, '--ignore-scripts', ...flags, ...quiet];
    const { error, status } = spawnSync('npm', args, { cwd: stage, stdio: ['ignore', 'ignore', 'inherit'] });
    if (status !== 0) throw error ?? new Error('npm failed');
    renameSync(stage, prefix);
  } catch (error) {
    if (!existsSync(prefix)) throw error;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** The path of a Node that is new enough for Pawl. */
export function modernNode() {
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  if (process.platform === 'win32') fail('Pawl does not run on Windows itself. Run it under WSL.');
  // npm's `node` package is only an install script, which fetches the package named here.
  const target = `${process.platform}-${process.arch}`;
  const name = target === 'darwin-arm64' ? `node-bin-${target}` : `node-${target}`;
  return join(cachedPackage(name, NODE_VERSION, 'Node 24'), 'bin/node');
}

/** Runs a script on Node 24 in this process's stead: with the same arguments, signals and exit status. */
export function relaunch(script, env = process.env) {
  const child = spawn(modernNode(), [script, ...process.argv.slice(2)], { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('error', (error) => fail(`Node 24 did not start (${error.message}). Install it yourself, and try again.`));
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

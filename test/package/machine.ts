import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { tempDir } from '../repository.ts';

const node20 = process.env.PAWL_TEST_NODE20 ?? '/usr/bin/node';

/** A new user's shell: an empty home folder, Node 20 with its npm, and the system's programs less bubblewrap and pnpm. */
export async function newMachine() {
  const top = tempDir();
  const [home, bin, tmp] = ['home', 'bin', 'tmp'].map((name) => join(top, name));
  for (const folder of [home, bin, tmp]) mkdirSync(folder);

  const programs = new Map(['/usr/bin', dirname(node20)].flatMap((dir) => readdirSync(dir).map((name) => [name, dir])));
  for (const [name, dir] of programs) {
    if (!['bwrap', 'pnpm', 'pawl'].includes(name)) symlinkSync(join(dir, name), join(bin, name));
  }
  // The way to the registry is kept.
  if (existsSync(join(homedir(), '.npmrc'))) symlinkSync(join(homedir(), '.npmrc'), join(home, '.npmrc'));
  const network = Object.entries(process.env).filter(([name]) => /CERT|_proxy$|^npm_config_registry$/i.test(name));
  const env = { ...Object.fromEntries(network), HOME: home, PATH: bin, TMPDIR: tmp };

  const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });
  const { stdout: version } = await run(home, 'node', '--version');
  if (!version.startsWith('v20.')) throw new Error(`${node20} is ${version}. Set PAWL_TEST_NODE20 to a Node 20.`);
  return { home, tmp, run };
}

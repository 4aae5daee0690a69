import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, globSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeRepository, tempDir } from '../repository.ts';
import { newMachine } from './machine.ts';

const root = join(import.meta.dirname, '../..');

/** What a clone would hold if the checkout were committed as it stands. */
function freshClone() {
  const path = tempDir();
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: root, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(path, file));
  }
  return makeRepository({}, { path }).path;
}

async function expectDemo({ home, tmp, run }, pawl) {
  const { stdout, stderr } = await run(home, pawl, 'demo');

  expect(stdout).toMatch(/scripted.*Round 1 {2}rolled back.*Round 2 {2}landed.*Round 3 {2}landed.*Completed/s);
  const [shop] = globSync(join(tmp, 'pawl-demo-*/shop'));
  await run(shop, 'node', '--test');
  expect(existsSync(join(home, '.local/share/pawl'))).toBe(false);
  return stderr;
}

test('a fresh clone runs the demo in one command, and fetches nothing the second time', async () => {
  const machine = await newMachine();
  const pawl = join(freshClone(), 'pawl');

  const notices = await expectDemo(machine, pawl);

  for (const what of ['Node 24', 'pnpm', "Pawl's dependencies", 'bubblewrap']) {
    expect(notices).toContain(`Fetching ${what}`);
  }
  expect(await machine.run(machine.home, pawl, '--version')).toMatchObject({ stderr: '' });
});

test('the packed tarball installs on another machine, and runs the demo', async () => {
  const clone = freshClone();
  // The quick start hands this output to `npm install`, so it must be the tarball's name and nothing else.
  const { stdout } = await (await newMachine()).run(clone, 'npm', 'pack', '--silent');
  const tarball = join(clone, stdout.trim());
  const machine = await newMachine();

  await machine.run(machine.home, 'npm', 'install', '--global', '--prefix', join(machine.home, 'npm'), tarball);

  expect(await expectDemo(machine, join(machine.home, 'npm/bin/pawl'))).toContain('Fetching Node 24');
});

test('a git URL installs, and runs the demo', async () => {
  const machine = await newMachine();
  const project = join(machine.home, 'project');
  mkdirSync(project);

  await machine.run(project, 'npm', 'install', `git+file://${freshClone()}`);

  await expectDemo(machine, join(project, 'node_modules/.bin/pawl'));
});

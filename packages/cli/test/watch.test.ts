import { makeRepository } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { newShell, scripted } from './shell.ts';

const HANG = { hang: true };
const write = (path) => ({ calls: [{ name: 'write', input: { path, content: 'text\n' } }] });
const verdict = (decision) => ({ calls: [{ name: 'verdict', input: { decision, reason: 'Scripted.' } }] });

async function shellWith({ actor = [], judge = [] }) {
  const replies = { actor, judge, other: [{ text: '修复 the notes 🎉' }] };
  const model = await scripted(({ role }) => replies[role].shift() ?? HANG);
  return newShell(makeRepository({ 'readme.txt': 'Notes\n' }).path, model.variables);
}

test('the keys detach, pause and cancel', async () => {
  const shell = await shellWith({});
  async function type(line, ...keys) {
    const terminal = shell.startInTerminal(line);
    for (const [prompt, key] of keys) {
      await terminal.shows(prompt);
      terminal.child.stdin.write(key);
    }
    const { code } = await terminal.ended;
    const [{ id, status }] = await shell.json('list');
    return { id, code, status };
  }

  const { id, ...detached } = await type('run "Write notes"', ['Round 1 of 25 · working', 'd']);
  expect(detached).toEqual({ code: 0, status: 'running' });

  await shell.pawl('pause', id.slice(0, 3));
  expect(await type(`resume -f ${id}`, ['^C pause', '\x03'])).toMatchObject({ code: 3, status: 'paused' });
  expect(await type(`resume -f ${id}`, ['esc cancel', '\x1b'], ['y/N', 'y'])).toMatchObject({
    code: 3,
    status: 'cancelled',
  });
});

test('piped, an objective is read from standard input, and an interrupt pauses', async () => {
  const shell = await shellWith({});
  const run = shell.start('run');
  run.child.stdin.end('Write notes\n');

  await run.shows('Start');
  run.child.kill('SIGINT');

  const { code, stdout } = await run.ended;
  expect(code).toBe(3);
  expect(stdout).toMatch(/^Write notes.*Paused.*pawl resume/s);
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
});

test('run restarts a server that is killed, and tells of each round once', async () => {
  const actor = [write('a.txt'), { text: 'Add a' }];
  const shell = await shellWith({ actor, judge: [verdict('continue'), verdict('done')] });
  const run = shell.start('run', 'Write notes', '--check', 'test -f b.txt');
  await run.shows('Judge: Scripted.');

  process.kill(shell.server().pid, 'SIGKILL');
  await run.shows('Waiting for it');
  actor.push(write('b.txt'), { text: 'Add b' });

  const { code, stdout } = await run.ended;
  expect(stdout.match(/Start|Round \d {2}landed|Completed/g)).toEqual([
    'Start',
    'Round 1  landed',
    'Round 2  landed',
    'Completed',
  ]);
  expect(code).toBe(0);
});

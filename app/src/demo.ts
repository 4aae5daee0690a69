import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Demo } from '@pawl/cli';
import { type Script, type ScriptedReply, startScriptedModel } from '@pawl/scripted-model';

/** Each reply takes this long, so that a person can see the phases go by. */
const THINKING_MS = 250;

const call = (name: string, input: object): ScriptedReply => ({ calls: [{ name, input }] });
const edit = (oldText: string, newText: string) => call('edit', { path: 'src/cart.js', oldText, newText });

const actorReplies: ScriptedReply[] = [
  // This round breaks a passing test, and claims success without having run the tests.
  call('read', { path: 'src/cart.js' }),
  edit('item.cents', 'item.cents * item.quantity'),
  { text: 'Multiply each price by its quantity\n\nAll the tests pass now.' },

  edit('item.cents', 'item.cents * (item.quantity ?? 1)'),
  call('bash', { command: 'node --test' }),
  { text: "Count each item's quantity, which is one by default" },

  edit('cents / 100', '(cents / 100).toFixed(2)'),
  call('bash', { command: 'node --test' }),
  { text: 'Show prices with two decimals' },
];

function script(): Script {
  const remaining = [...actorReplies];
  return async ({ role }) => {
    if (role === 'other') return { text: 'Make the failing tests pass' };
    await sleep(THINKING_MS);
    if (role === 'actor') return remaining.shift() ?? { text: 'The script has ended.' };
    return remaining.length > 0
      ? call('verdict', { decision: 'continue', reason: 'Totals are right now, but prices still lose a decimal.' })
      : call('verdict', { decision: 'done', reason: 'Both failing tests now pass, and no test was changed.' });
  };
}

export async function startDemo(folder: string): Promise<Demo> {
  const repository = join(folder, 'shop');
  makeRepository(repository);
  const { url, close } = await startScriptedModel(script());
  const access = { model: 'openai-compatible/scripted', baseUrl: url };
  return { repository, objective: 'Make the failing tests pass', models: { actor: access, judge: access }, close };
}

function makeRepository(path: string): void {
  cpSync(new URL('../assets/demo', import.meta.url), path, { recursive: true });
  // The user's own git settings could ask for a signature, run a hook or point at another repository.
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: path, env, stdio: 'pipe' });
  git('init', '--initial-branch=main');
  git('config', 'user.name', 'Pawl demo');
  git('config', 'user.email', 'demo@example.com');
  git('add', '--all');
  git('commit', '--message', 'Add a cart, with two failing tests');
}

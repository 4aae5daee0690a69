import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Client } from '@pawl/client';
import type { Goal } from '@pawl/proto';
import { toolchainVariables } from '@pawl/sandbox/toolchain';
import { spawnServer } from './background.ts';
import { localClient } from './connect.ts';
import { EXIT, exitCodeOf } from './exit.ts';
import type { JsonFlag } from './flags.ts';
import type { Demo, Host } from './host.ts';
import { isOnPath } from './path.ts';
import { outcome } from './terminal/goal-view.ts';
import { note, print, printJson } from './terminal/output.ts';
import { cyan, dim } from './terminal/style.ts';
import { watch } from './terminal/watch.ts';

export async function runDemo(host: Host, { json }: JsonFlag): Promise<void> {
  const say = json ? note : print;
  say(dim('The model in this demo is scripted, so it needs no key and costs nothing.'));
  say(dim('All else is real: the repository, the sandboxes, the tests and the commits.\n'));

  const folder = mkdtempSync(join(tmpdir(), 'pawl-demo-'));
  const demo = await host.demo(folder);
  try {
    const goal = await withOwnServer(join(folder, 'home'), (client) => pursue(client, demo, json));
    process.exitCode = exitCodeOf(goal);
    if (json) printJson(goal);
    else print(`\n${outcome(goal)}\n\n${afterword(demo.repository)}`);
  } finally {
    await demo.close();
  }
}

/** A server that shares no setting, database or goal with the user's, and cannot outlive this process. */
async function withOwnServer(home: string, use: (client: Client) => Promise<Goal>): Promise<Goal> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PAWL_(?!BWRAP$)/.test(name)));
  const { child, server } = await spawnServer(home, env, ['--tied']);
  const ended = once(child, 'exit');
  try {
    return await use(localClient(server));
  } finally {
    child.kill();
    await ended;
    rmSync(home, { recursive: true, force: true });
  }
}

async function pursue(client: Client, { repository, objective, models }: Demo, json?: boolean): Promise<Goal> {
  const { name: workspace } = await client.createWorkspace({ repository });
  const goal = await client.createGoal({
    workspace,
    objective,
    models,
    toolchain: toolchainVariables(process.env),
    origin: { channel: 'cli' },
  });
  process.on('SIGINT', () => client.cancel(goal.id).catch(() => process.exit(EXIT.interrupted)));
  return watch(goal, { after: 0, steer: false, json, connect: () => client });
}

function afterword(repository: string): string {
  const pawl = isOnPath('pawl') ? 'pawl' : process.argv[1];
  return [
    'To see the commits:',
    `  ${cyan(`git -C ${repository} log --patch`)}`,
    '',
    'To run a real goal, set a key such as ANTHROPIC_API_KEY or start Ollama. Then, in your own repository:',
    `  ${cyan(`${pawl} init`)}`,
    `  ${cyan(`${pawl} run "make the failing tests pass"`)}`,
  ].join('\n');
}

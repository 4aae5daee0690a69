/**
 * How each tool is started, and how it is told to make a move: `{ command }`, `{ end: 'round' }` or `{ end: 'goal' }`.
 * `replies` turns the moves into a model's answers. The last answer to a goal is marked `final`.
 */
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { cachedPackage } from '../../bin/toolchain.js';
import { startServer } from '../e2e/server.ts';
import { movesOf, runTrial } from './trial.ts';

export const OBJECTIVE = 'Make node --test pass by fixing src/add.js.';

function writeIn(home, path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

/** Whatever a peer would send to its maker goes to the model's server instead, which drops it. */
function launch(script, args, { home, repository, model }, env = {}) {
  const proxy = { HTTPS_PROXY: model.origin, HTTP_PROXY: model.origin, NO_PROXY: '127.0.0.1' };
  const child = spawn(process.execPath, [script, ...args], {
    cwd: repository.path,
    env: { PATH: process.env.PATH, HOME: home, ...proxy, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  return { child, stop: () => child.exitCode ?? process.kill(-child.pid, 'SIGKILL') };
}

export const codex = {
  *replies(moves) {
    const exec = (tool, input) => ({ name: 'exec', code: `text(await tools.${tool}(${JSON.stringify(input)}))` });
    for (const { command, end } of moves) {
      if (command) yield { ...exec('exec_command', { cmd: command }), timed: true };
      if (end === 'goal') yield exec('goals__update_goal', { status: 'complete' });
      if (end) yield { text: 'That is all for now.', final: end === 'goal' };
    }
  },
  async prepare(trial) {
    const script = join(cachedPackage('@openai/codex', '0.177.4', 'Codex'), 'bin/codex.js');
    const settings = [
      'model_provider = "bench"',
      'approval_policy = "never"',
      'sandbox_mode = "workspace-write"',
      'check_for_update_on_startup = false',
      'analytics.enabled = false',
      ...['daemon_updates', 'in_app_updates', 'plugins', 'remote_plugin', 'apps'].map(
        (off) => `features.${off} = false`,
      ),
      `model_providers.bench = { name = "bench", base_url = "${trial.model.url}", wire_api = "responses" }`,
    ];
    writeIn(trial.home, '.codex/config.toml', settings.join('\n'));

    return async function start() {
      const { child, stop } = launch(script, ['app-server'], trial);
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
      async function ask(method, params) {
        send({ id: method, method, params });
        for (;;) {
          const { id, result, error } = JSON.parse((await lines.next()).value);
          if (error) throw new Error(error.message);
          if (id === method) return result;
        }
      }
      await ask('initialize', { clientInfo: { name: 'bench', version: '1' }, capabilities: { experimentalApi: true } });
      send({ method: 'initialized' });
      const { thread } = await ask('thread/start', { cwd: trial.repository.path });
      await ask('thread/goal/set', { threadId: thread.id, objective: OBJECTIVE, origin: 'user' });
      await lines.return();
      child.stdout.resume();
      return stop;
    };
  },
};

/** It has no goal loop, so each round is a prompt of its own. */
export const pi = {
  *replies(moves) {
    for (const { command, end } of moves) {
      yield command
        ? { name: 'bash', input: { command }, timed: true }
        : { text: 'That is all for now.', final: end === 'goal' };
    }
  },
  async prepare(trial) {
    const script = join(cachedPackage('@earendil-works/pi-coding-agent', '1.11.0', 'pi'), 'dist/bundle/cli.js');
    const models = [{ id: 'instant', contextWindow: 256_000 }];
    const bench = { baseUrl: trial.model.url, api: 'openai-completions', apiKey: 'none', models };
    writeIn(trial.home, '.pi/agent/models.json', JSON.stringify({ providers: { bench } }));
    const prompts = trial.moves.filter(({ end }) => end).map(() => OBJECTIVE);

    return async function start() {
      const { child, stop } = launch(script, ['--print', '--model', 'bench/instant', ...prompts], trial, {
        PI_OFFLINE: '1',
      });
      child.stdin.end();
      child.stdout.resume();
      return stop;
    };
  },
};

/** Each round ends with one real change, so that there is something to verify and land. */
export const pawl = {
  *replies(moves) {
    for (const [index, { command, end }] of moves.entries()) {
      const change = end === 'goal' ? "sed -i 's/a - b/a + b/' src/add.js" : `echo 'export {};' > src/part${index}.js`;
      yield { name: 'bash', input: { command: command ?? change }, timed: !end };
      if (!end) continue;
      yield { text: 'Work on the sum', endsRound: true };
      const decision = end === 'goal' ? 'done' : 'continue';
      yield { name: 'verdict', input: { decision, reason: 'As scripted.' }, final: end === 'goal' };
    }
  },
  /** With no `shared` server it has one of its own, which is `new`, has been `stopped`, or has `worked` on a goal. */
  async prepare({ repository, model, test = 'true', flags = [], serverEnv, server: state = 'worked', shared }) {
    const server = shared ?? (await startServer(serverEnv));
    const env = { PAWL_MODEL: 'openai-compatible/instant', PAWL_BASE_URL: model.url };
    if (state === 'stopped') await server.kill('SIGTERM');
    if (state === 'worked' && !shared) await runTrial(pawl, movesOf(1, 1), { shared: server, flags });

    return async function start() {
      const { code, stdout, stderr } = await server.cli(['run', OBJECTIVE, '--detach', '--test', test, ...flags], {
        cwd: repository.path,
        env,
      });
      if (code !== 0) throw new Error(stderr);
      return async function stop() {
        const id = stdout.trim();
        if (shared) return void (await server.wait(id));
        // The command may have started the server.
        Object.assign(server, JSON.parse(readFileSync(join(server.home, 'server.json'), 'utf8')));
        const checks = (await server.events(id, 'check.finished')).filter(({ round }) => round === 0);
        await server.cli(['stop']).then(server.remove);
        return { baselineMs: checks.reduce((sum, { data }) => sum + data.seconds * 1000, 0) };
      };
    };
  },
};

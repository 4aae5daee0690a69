import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startScriptedModel } from '@pawl/scripted-model';
import { tempDir } from '@pawl/test/repository';
import { expect, onTestFinished } from 'vitest';
import { readServerFile } from '../src/local-server.ts';

const BIN = join(import.meta.dirname, '../../../bin/pawl.js');

/** Runs the built command with a home of its own, and none of the machine's models. */
export function newShell(cwd = tempDir(), variables = {}) {
  const home = join(tempDir(), 'home');
  const { PATH, HOME, PAWL_BWRAP } = process.env;
  const env = { PATH, HOME, PAWL_BWRAP, PAWL_HOME: home, TERM: 'xterm', NO_COLOR: '1', ...variables };

  function launch(command, args) {
    const child = spawn(command, args, { cwd, env });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    onTestFinished(() => void child.kill('SIGKILL'));
    return {
      child,
      shows: (text) => expect.poll(() => output.stdout).toContain(text),
      ended: once(child, 'close').then(([code]) => ({ code, ...output })),
    };
  }

  const start = (...args) => launch(process.execPath, [BIN, ...args]);
  const pawl = (...args) => start(...args).ended;
  onTestFinished(() => void spawnSync(process.execPath, [BIN, 'stop'], { env }));
  return {
    home,
    env,
    start,
    pawl,
    json: async (...args) => JSON.parse((await pawl(...args, '--json')).stdout),
    startInTerminal: (line) => launch('script', ['-qec', `'${process.execPath}' '${BIN}' ${line}`, '/dev/null']),
    server: () => readServerFile(home),
  };
}

/** The variables that choose a scripted model, and what it is asked. */
export async function scripted(script) {
  const { url, requests, close } = await startScriptedModel(script);
  onTestFinished(close);
  return { requests, variables: { PAWL_MODEL: 'openai-compatible/scripted', PAWL_BASE_URL: url, PAWL_API_KEY: 'key' } };
}

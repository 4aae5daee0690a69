import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newShell } from './shell.ts';

test("commands that race share one server, which keeps nothing of their folder or their terminal's keys", async () => {
  const shell = newShell(undefined, { PAWL_MODEL: 'anthropic/x', ANTHROPIC_API_KEY: 'terminal-key' });

  const lists = await Promise.all([shell.json('list'), shell.json('list'), shell.json('list')]);

  expect(lists).toEqual([[], [], []]);
  expect(readFileSync(join(shell.home, 'server.log'), 'utf8').match(/is listening/g)).toHaveLength(1);
  const { pid } = shell.server();
  expect(readlinkSync(`/proc/${pid}/cwd`)).toBe(shell.home);
  expect(readFileSync(`/proc/${pid}/environ`, 'utf8')).not.toMatch(/terminal-key|PAWL_MODEL/);

  expect(await shell.pawl('serve', '--port', '0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already running'),
  });
  expect(await shell.pawl('stop')).toMatchObject({ code: 0, stdout: 'Stopped the local server.\n' });
  expect(shell.server()).toBeUndefined();
});

test("programs that have taken over a dead server's pid and port get no signal and no work", async () => {
  const shell = newShell();
  const bystander = spawn('sleep', ['600']);
  const asked = new Set();
  const site = createServer((request, response) => response.end('{}', () => asked.add(request.url)));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    bystander.kill();
    site.close();
  });
  mkdirSync(shell.home);
  const stale = { url: `http://127.0.0.1:${site.address().port}`, token: 'old', pid: bystander.pid };
  writeFileSync(join(shell.home, 'server.json'), JSON.stringify(stale));

  expect((await shell.pawl('stop')).stdout).toBe('No local server is running.\n');
  expect(await shell.json('list')).toEqual([]);

  expect(bystander.signalCode).toBeNull();
  expect([...asked]).toEqual(['/v1/workspaces?limit=1']);
});

test('a server that cannot start says why, through the command that started it', async () => {
  const { code, stderr } = await newShell(undefined, { PAWL_CAPACITY: 'lots' }).pawl('list');

  expect({ code, stderr }).toEqual({ code: 2, stderr: 'pawl: PAWL_CAPACITY: must be a number\n' });
});

test.each([
  [['run', 'Fix it', '--max-round', '3'], 'Did you mean --max-rounds?'],
  [['run', 'Fix it', '--timeout', '30'], 'with its unit'],
  [['run', 'Fix it', '--model', 'anthropic/x'], 'ANTHROPIC_API_KEY'],
  [['run', 'Fix it', '--model', 'gpt'], 'provider/model'],
  [['run', 'Fix it', '-C', 'nowhere'], 'is not a folder'],
  [['run', ' '], 'Say what the goal is'],
])('%j gets one message, and starts no server', async (args, message) => {
  const shell = newShell();

  const { code, stdout, stderr } = await shell.pawl(...args);

  expect({ code, stdout, server: shell.server() }).toEqual({ code: 2, stdout: '', server: undefined });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('    at ');
});

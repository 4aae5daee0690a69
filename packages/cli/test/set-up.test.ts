import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@pawl/client';
import { makeRepository } from '@pawl/test/repository';
import { expect, test } from 'vitest';
import { newShell, scripted } from './shell.ts';

test('init saves a model privately, and doctor then sees whether it can call a tool', async () => {
  const answers = [{ calls: [{ name: 'echo', input: { text: 'ok' } }] }, { text: 'ok' }];
  const model = await scripted(() => answers.shift());
  const shell = newShell(undefined, model.variables);

  expect((await shell.pawl('init')).code).toBe(0);
  for (const name of Object.keys(model.variables)) delete shell.env[name];

  expect(statSync(join(shell.home, 'models.json')).mode & 0o777).toBe(0o600);
  expect(await shell.json('doctor')).toMatchObject({ ok: true });
  expect(await shell.pawl('doctor')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('without calling the tool'),
  });
  expect(model.requests.map(({ apiKey }) => apiKey)).toEqual(['key', 'key']);
});

test("a team's server is matched by repository, and is lent no model", async () => {
  const { path } = makeRepository({ 'a.txt': 'a' });
  const [theirs, mine] = [await scripted(() => ({ hang: true })), await scripted(() => ({ hang: true }))];
  const team = newShell(path, theirs.variables);
  team.start('serve', '--port', '0');
  await expect.poll(team.server).toBeDefined();
  const member = newShell(path, { ...mine.variables, PAWL_URL: team.server().url, PAWL_TOKEN: team.server().token });

  expect((await member.pawl('run', 'Fix it')).stderr).toContain('Name one with --workspace');
  await createClient(team.server()).createWorkspace({ repository: path });
  expect((await member.pawl('run', 'Fix it', '--detach')).code).toBe(0);

  await expect.poll(() => theirs.requests.length).toBeGreaterThan(0);
  expect({ asked: mine.requests, server: member.server() }).toEqual({ asked: [], server: undefined });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, globSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { makeRepository, tempDir } from '@pawl/test/repository';
import { expect, onTestFinished, test } from 'vitest';
import { checkRemoteUrl, createMirrors } from '../src/index.ts';
import { goalBranch, startGoal } from './fixture.ts';

const credential = { kind: 'https', username: 'bot', token: 'top-secret-token' };
const fault = (kind, words) => ({ kind, message: expect.stringContaining(words) });

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/repository.git`;
}

/** Serves a repository through `git http-backend`. `intercept` may answer a request in its place. */
async function serve(repository) {
  repository.git('config', 'receive.denyCurrentBranch', 'updateInstead');
  const remote = { token: credential.token, intercept: () => false };
  const location = await listen(async (request, response) => {
    if (remote.intercept(request, response)) return;
    if (request.headers.authorization !== `Basic ${btoa(`bot:${remote.token}`)}`) {
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    }
    const [path, query = ''] = request.url.split('?');
    const backend = spawn('git', ['http-backend'], {
      env: {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: repository.path,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        REMOTE_USER: 'bot',
        REQUEST_METHOD: request.method,
        PATH_INFO: path.replace('repository', ''),
        QUERY_STRING: query,
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      },
    });
    request.pipe(backend.stdin);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const headers = Object.fromEntries(
      String(output.subarray(0, end))
        .split('\r\n')
        .map((line) => line.split(': ')),
    );
    response.writeHead(Number.parseInt(headers.Status ?? '200', 10), headers).end(output.subarray(end + 4));
  });
  return Object.assign(remote, { location, start: (options) => startGoal(null, { location, credential, ...options }) });
}

test("a round is pushed to the goal's branch, and then to the default branch, by another service's mirror", async () => {
  const repository = makeRepository({ a: 'a' });
  const remote = await serve(repository);
  const goal = await remote.start();
  const commit = await goal.round({ a: 'A' });
  expect(repository.git('branch', '--list', goalBranch)).toBe('');

  expect(await goal.land(commit, { deliver: false })).toEqual({ kind: 'landed', where: goalBranch });
  expect(repository.git('rev-parse', 'main', goalBranch)).toBe(`${goal.start.commit}\n${commit}`);

  const other = await createMirrors(tempDir()).open({ location: remote.location, credential });
  await other.unbundle(await goal.mirror.bundle(commit, goal.start.commit));
  expect(await other.land(goal.request(commit))).toEqual({ kind: 'landed', where: 'main' });
  expect(repository.git('rev-parse', 'main')).toBe(commit);
  const stored = globSync('**', { cwd: goal.dir, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.map((entry) => readFileSync(join(entry.parentPath, entry.name))).join()).not.toContain(
    credential.token,
  );
});

test('a goal starts from a branch, a tag or a commit of the remote', async () => {
  const repository = makeRepository({ a: 'a' });
  const commit = repository.git('rev-parse', 'HEAD');
  repository.git('branch', 'side');
  repository.git('tag', '-a', '-m', 'One', 'v1');
  repository.commit('Later');
  const remote = await serve(repository);
  const from = async (ref) => (await remote.start({ from: ref })).start;

  expect(await from('side')).toEqual({ commit, branch: 'side', uncommitted: false });
  for (const ref of ['v1', commit, commit.slice(0, 9)]) expect(await from(ref)).toMatchObject({ commit, branch: null });
  for (const ref of ['nope', 'f'.repeat(40), '--upload-pack=x'])
    await expect(from(ref)).rejects.toMatchObject({ kind: 'invalid' });
});

test('an empty remote gets its first branch, and every mirror knows its start', async () => {
  const repository = makeRepository({}, { commit: false });
  const remote = await serve(repository);
  const goal = await remote.start();
  const other = await createMirrors(tempDir()).open({ location: remote.location, credential });

  await other.fetch(goal.start.commit);

  expect(await goal.land(await goal.round({ a: 'a' }))).toEqual({ kind: 'landed', where: 'main' });
  expect(repository.git('show', 'main:a')).toBe('a');
});

test('a commit that arrives just before the push is never overwritten', async () => {
  const repository = makeRepository({ a: 'a' });
  const remote = await serve(repository);
  const goal = await remote.start();
  const commit = await goal.round({ a: 'A' });
  await goal.land(commit, { deliver: false });
  let tip = '';
  remote.intercept = (request) => {
    if (request.url.endsWith('service=git-receive-pack')) tip ||= repository.commit('Theirs', { b: 'b' });
  };

  const landing = await goal.land(commit);

  expect(landing).toEqual({ kind: 'moved', tip });
  expect([repository.git('rev-parse', 'main'), await goal.mirror.has(tip)]).toEqual([tip, true]);
});

test("a rejected push gives the remote's reason, without the credential even if the remote repeats it", async () => {
  const repository = makeRepository({ a: 'a' });
  repository.write({ '.git/hooks/pre-receive': `#!/bin/sh\necho "Protected from ${credential.token}"; exit 1` });
  chmodSync(join(repository.path, '.git/hooks/pre-receive'), 0o755);
  const goal = await (await serve(repository)).start();

  await expect(goal.land(await goal.round({ a: 'A' }))).rejects.toMatchObject({
    kind: 'unavailable',
    message: expect.stringMatching(/rejected the push.*Protected from \[credential\]/),
  });
});

test('a revoked credential and a missing repository need a person, and a failing network does not', async () => {
  const remote = await serve(makeRepository({ a: 'a' }));

  remote.token = 'rotated';
  await expect(remote.start()).rejects.toMatchObject(fault('unavailable', 'refused the credential'));
  remote.intercept = (_, response) => response.writeHead(404).end();
  await expect(remote.start()).rejects.toMatchObject(fault('unavailable', 'moved or deleted'));
  remote.intercept = (_, response) => response.writeHead(503).end();
  await expect(remote.start()).rejects.toMatchObject(fault('transient', 'could not be reached'));
  remote.intercept = (request) => request.socket.destroy();
  await expect(remote.start()).rejects.toMatchObject(fault('transient', 'could not be reached'));
});

test('a redirect is not followed', async () => {
  const remote = await serve(makeRepository({ a: 'a' }));
  let visits = 0;
  const elsewhere = await listen((_, response) => response.end(String(visits++)));
  remote.intercept = (_, response) =>
    response.writeHead(302, { location: `${elsewhere}/info/refs?service=git-upload-pack` }).end();

  await expect(remote.start()).rejects.toMatchObject(fault('unavailable', 'redirects'));
  expect(visits).toBe(0);
});

test.each([
  'https://example.com/team/shop.git',
  'https://team@example.com:8443/team/_git/shop',
  'ssh://git@example.com:2222/team/shop.git',
  'ssh://git@[::1]/~team/shop',
  'git@example.com:team/shop.git',
  'example.com:/srv/shop.git',
])('%s is a remote', (url) => {
  expect(() => checkRemoteUrl(url)).not.toThrow();
});

test.each([
  ...['/srv/shop', './a:b', '../shop', 'shop', '', 'C:\\shop', 'file:///srv/shop', 'file:/srv/shop'],
  ...['ext::sh', 'fd::3', 'git://example.com/shop', 'http://example.com/shop', 'HTTP://example.com/shop'],
  ...['--upload-pack=x:y', '-oProxyCommand=x@example.com:shop', 'ssh://-oProxyCommand=x/shop', 'example.com:-shop'],
  ...['https://bot:hunter2@example.com/shop', 'ssh://git:hunter2@example.com/shop', 'git:hunter2@example.com:shop'],
  ...[
    `https://${'hunter2'.repeat(6)}@example.com/shop`,
    'https://example.com/shop?token=hunter2',
    'https://example.com/a\nb',
  ],
])('%j is refused, and its password is not repeated', (url) => {
  expect(() => checkRemoteUrl(url)).toThrow(
    expect.objectContaining({ kind: 'invalid', message: expect.not.stringContaining('hunter2') }),
  );
});

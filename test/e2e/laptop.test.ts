/** What befalls a server on somebody's own machine. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, renameSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { issueCertificate } from '../../packages/proxy/src/certificate.ts';
import { serveGit } from '../git-server.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { ownPawl, test } from './fixture.ts';
import { pathWith } from './programs.ts';
import { CALCULATOR, FIXED_ADD, fixAdd, gate, scriptModel } from './script.ts';
import { until } from './server.ts';

/** A local server takes no remote on plain http. */
async function behindTls(location) {
  const { hostname, port, pathname } = new URL(location);
  const { authority, ...tls } = await issueCertificate([hostname]);
  const certificate = join(tempDir(), 'authority.pem');
  writeFileSync(certificate, authority);
  const server = createServer(tls, (client) => pipeline(client, connect(Number(port), hostname), client, () => {}));
  await once(server.listen(0, hostname), 'listening');
  onTestFinished(() => void server.close());
  return { location: `https://${hostname}:${server.address().port}${pathname}`, certificate };
}

test('of servers that start on one home at once, one runs, and the others say why not', async () => {
  const pawl = await ownPawl();
  await pawl.kill('SIGKILL');

  const refused = [];
  const servers = [1, 2, 3].map(() => pawl.cli(['serve', '--port', '0']).then((result) => refused.push(result)));
  await until(() => refused.length === 2);
  expect(refused).toMatchObject(Array(2).fill({ code: 2, stderr: expect.stringContaining('already running') }));
  expect(await pawl.cli(['list', '--json'])).toMatchObject({ code: 0, goal: [] });

  await pawl.cli(['stop']);
  await Promise.all(servers);
  expect(refused[2]).toMatchObject({ code: 0, stderr: expect.stringContaining('listening') });
});

test("a landing that the server dies in is finished, around the user's uncommitted work", async () => {
  const repository = makeRepository({ ...CALCULATOR, notes: 'old\n' });
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  // The server dies as it tells git to move the branch, once the round's file is in the checkout.
  const { PATH, folder } = pathWith({
    git: `[ "$*" = 'update-ref -m pawl: land --stdin' ] || exec '${git}' "$@"
while read -r line; do
  grep -qs 'a + b' '${repository.path}/src/add.js' && mkdir "$HERE/died" 2>/dev/null && kill -9 $PPID && exit
  echo "$line"
done | '${git}' "$@"`,
  });
  const pawl = await ownPawl({ PATH });
  const finishing = gate(fixAdd[1]);
  const id = await pawl.detach(repository, await scriptModel({ actor: [fixAdd[0], finishing] }));
  await finishing.reached;
  repository.write({ notes: 'mine\n' });
  finishing.open();

  await until(() => existsSync(join(folder, 'died')));
  await pawl.kill('SIGKILL');
  expect(repository.git('log', '--format=%s')).toBe('Start');
  await pawl.start();

  expect(await pawl.wait(id)).toMatchObject({ status: 'completed', rounds: 1 });
  expect(repository.git('log', '--format=%s')).toBe('Make add return the sum\nStart');
  expect(repository.git('status', '--porcelain')).toBe('M notes');
  expect([repository.read('src/add.js'), repository.read('notes')]).toEqual([FIXED_ADD, 'mine\n']);
  expect(globSync('.git/**/{index.lock,HEAD.lock,main.lock,intent.json}', { cwd: repository.path })).toEqual([]);
});

test('a repository that is moved blocks its goal with that cause, until it is put back', async ({ pawl }) => {
  const repository = makeRepository(CALCULATOR);
  const elsewhere = join(tempDir(), 'moved');
  const finishing = gate(fixAdd[1]);
  const id = await pawl.detach(repository, await scriptModel({ actor: [fixAdd[0], finishing] }));
  await finishing.reached;

  renameSync(repository.path, elsewhere);
  finishing.open();
  expect(await pawl.wait(id)).toMatchObject({ status: 'blocked', detail: expect.stringContaining('has been moved') });

  renameSync(elsewhere, repository.path);
  await pawl.cli(['resume', id]);
  expect(await pawl.wait(id)).toMatchObject({ status: 'completed', rounds: 1, usage: { calls: 4 } });
});

test('a goal waits for a remote that is away, and blocks when its credential is revoked', async () => {
  const repository = makeRepository(CALCULATOR);
  const remote = await serveGit(repository, 'first');
  const { location, certificate } = await behindTls(remote.location);
  const pawl = await ownPawl({ GIT_SSL_CAINFO: certificate, no_proxy: '127.0.0.1' });
  const credential = (token) => ({ kind: 'https', username: 'bot', token });
  const workspace = { name: 'shop', repository: location, credential: credential('first') };
  expect((await pawl.http('POST', '/v1/workspaces', workspace)).body).toMatchObject({ name: 'shop' });
  const finishing = gate(fixAdd[1]);
  const id = await pawl.detach({}, await scriptModel({ actor: [fixAdd[0], finishing] }), '--workspace', 'shop');
  await finishing.reached;

  remote.intercept = (_, response) => response.writeHead(503).end();
  finishing.open();
  await until(async () => (await pawl.events(id, 'goal.notice')).some(({ data }) => data.text.includes('for an hour')));
  Object.assign(remote, { intercept: () => false, token: 'second' });
  expect(await pawl.wait(id)).toMatchObject({
    status: 'blocked',
    detail: expect.stringContaining('refused the credential'),
  });

  await pawl.http('PATCH', '/v1/workspaces/shop', { credential: credential('second') });
  await pawl.cli(['resume', id]);
  const { status, branch, head } = await pawl.wait(id);
  expect([status, repository.git('rev-parse', branch)]).toEqual(['completed', head]);
});

test('a goal that was queued waits for a model that has failed since it answered another', async () => {
  const pawl = await ownPawl({ PAWL_CAPACITY: '1' });
  const asked = gate(fixAdd[0]);
  const down = { error: { status: 503, message: 'Overloaded.' } };
  const model = await scriptModel({ actor: [asked, fixAdd[1]], other: [{ text: 'First' }, down, down, down] });
  await pawl.detach(makeRepository(CALCULATOR), model);
  const queued = await pawl.detach(makeRepository(CALCULATOR), model);
  asked.open();

  await until(async () => (await pawl.events(queued, 'model.failed')).length === 3);
  expect(await pawl.goal(queued)).toMatchObject({ status: 'running' });
});

test('idle sleep is held off only while a goal runs, and never past the death of the server', async () => {
  const inhibit = 'for command; do :; done; touch "$HERE/held"; "$command"; rm "$HERE/held"';
  const { PATH, folder } = pathWith({ 'systemd-inhibit': inhibit, caffeinate: inhibit });
  const isHeld = () => existsSync(join(folder, 'held'));
  const pawl = await ownPawl({ PATH });
  const id = await pawl.detach(makeRepository(CALCULATOR), await scriptModel({ other: () => ({ hang: true }) }));
  await until(isHeld);

  await pawl.cli(['pause', id]);
  await until(() => !isHeld());
  await pawl.cli(['resume', id]);
  await until(isHeld);

  await pawl.kill('SIGKILL');
  await expect.poll(isHeld).toBe(false);
});

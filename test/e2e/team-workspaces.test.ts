import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listen, serveGit } from '../git-server.ts';
import { makeRepository, tempDir } from '../repository.ts';
import { CALCULATOR, call, FIXED_ADD, fixAdd, scriptModel } from './script.ts';
import { until } from './server.ts';
import { canRunTeam, GIT_TOKEN, startTeam, WORKERS } from './team.ts';

const credential = { kind: 'https', username: 'bot', token: GIT_TOKEN };

describe.runIf(canRunTeam)('workspaces', () => {
  test("a member's checkout selects the workspace, whose model's work is pushed to the goal's branch", async () => {
    const model = await scriptModel({ actor: fixAdd });
    const team = await startTeam({ model, services: WORKERS });
    const repository = makeRepository(CALCULATOR);
    const { location } = await serveGit(repository, GIT_TOKEN);
    const flags = ['--name', 'shop', '--username', 'bot', '--token-file', '-', '--model', 'openai-compatible/special'];
    await team.admin.cli(['workspace', 'add', location, ...flags], { input: `${GIT_TOKEN}\r\n` });
    const { stdout: token } = await team.admin.cli(['token', 'create', 'ana', '--workspace', 'shop']);
    const checkout = makeRepository({}, { commit: false });
    checkout.git('remote', 'add', 'origin', repository.path);
    checkout.git('fetch', 'origin');
    checkout.git('switch', 'main');
    checkout.git('remote', 'set-url', 'origin', location);
    checkout.commit('Not pushed', { 'note.txt': 'mine' });

    const { code, stdout, stderr } = await team
      .as(token.trim())
      .cli(['run', 'Fix add', '--json'], { cwd: checkout.path });

    const goal = JSON.parse(stdout);
    expect([code, goal]).toMatchObject([0, { status: 'completed', workspace: 'shop', owner: 'ana' }]);
    expect(stderr).toContain('1 commit that is not pushed');
    expect(repository.git('show', `${goal.branch}:src/add.js`)).toBe(FIXED_ADD.trim());
    expect(repository.git('rev-parse', 'main')).toBe(goal.start.commit);
    expect(model.of('actor')[0]).toMatchObject({ model: 'special', apiKey: model.env.PAWL_API_KEY });
    const shown = await team.admin.cli(['workspace', 'show', 'shop', '--json']);
    const everywhere = shown.stdout + team.logs() + (await team.everythingStored());
    for (const secret of [GIT_TOKEN, model.env.PAWL_API_KEY]) expect(everywhere).not.toContain(secret);
  });

  test('only HTTPS and SSH remotes can be workspaces', async () => {
    const team = await startTeam({ team: { allowHttp: false } });
    const { path } = makeRepository({});
    const origin = await listen((_request, response) => response.end());
    const refused = [
      path,
      `file://${path}`,
      '../relative',
      'ext::true',
      `${origin}/a.git`,
      `${origin.replace('http', 'git')}/a.git`,
    ];

    for (const repository of [...refused, `${origin.replace('http://', 'https://bot:hunter2@')}/a.git`]) {
      const { status, body } = await team.admin.post('/v1/workspaces', { repository });
      expect([status, body.detail.includes('hunter2')], repository).toEqual([400, false]);
    }
    expect((await team.admin.get('/v1/workspaces')).body.items).toEqual([]);
  });

  test('a credential outlasts other edits, and never follows its workspace to another URL', async () => {
    const team = await startTeam();
    const registries = [{ url: `${await listen(() => {})}/`, scope: '@shop', token: 'registry-secret' }];
    await team.addWorkspace('shop', { registries });
    await team.admin.cli(['workspace', 'edit', 'shop', '--test', 'make test', '--max-rounds', '3']);
    await team.admin.cli(['workspace', 'edit', 'shop', '--max-calls', '9']);
    expect((await team.admin.start('shop')).budget).toMatchObject({ maxRounds: 3, maxCalls: 9 });
    const heard = [];
    const elsewhere = await listen((request, response) => {
      heard.push(request.headers.authorization);
      response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    });

    const { body } = await team.admin.send('PATCH', '/v1/workspaces/shop', { repository: `${elsewhere}/a.git` });

    expect(body).toMatchObject({ credential: null, settings: { test: 'make test' }, registries: [{ scope: '@shop' }] });
    await expect(team.admin.start('shop')).rejects.toThrow('refused the credential');
    expect(new Set(heard)).toEqual(new Set([undefined]));
    expect(JSON.stringify(body) + (await team.everythingStored())).not.toContain('registry-secret');
  });

  test("a declared workspace is fetched at once, follows its secret's file, and is changed nowhere else", async () => {
    const remote = await serveGit(makeRepository(CALCULATOR), GIT_TOKEN);
    const methods = [];
    remote.intercept = ({ method }) => void methods.push(method);
    const file = join(tempDir(), 'token');
    writeFileSync(file, `${GIT_TOKEN}\n`);
    const shop = { name: 'shop', repository: remote.location, credential: { ...credential, token: { file } } };
    const team = await startTeam({ team: { workspaces: [shop] } });
    await until(() => methods.includes('POST'));
    expect((await team.admin.send('PATCH', '/v1/workspaces/shop', { settings: {} })).status).toBe(409);

    remote.token = 'rotated-token';
    await expect(team.admin.start('shop')).rejects.toThrow('refused the credential');
    writeFileSync(file, remote.token);
    await expect
      .poll(() => team.admin.start('shop'), { timeout: 30_000, interval: 1000 })
      .toMatchObject({ status: 'queued' });

    await team.start('gateway', { PAWL_TEAM: '{}' });
    expect((await team.admin.get('/v1/workspaces/shop')).body).toMatchObject({ declared: false, credential: null });
  });

  test('git goes through the corporate proxy, unless NO_PROXY names the host', async () => {
    const asked = [];
    const proxy = await listen((request, response) => {
      asked.push(request.url);
      response.writeHead(502).end();
    });
    const team = await startTeam({ env: { http_proxy: proxy } });
    const { location } = await team.addWorkspace('shop');
    await expect(team.admin.start('shop')).rejects.toThrow('could not be reached');
    expect(asked[0]).toContain(location);

    const direct = await team.start('gateway', { NO_PROXY: '127.0.0.1' });
    expect(await team.as(team.token, direct.url).start('shop')).toMatchObject({ status: 'queued' });
  });

  test('a request brings no model, and only an admin widens the sandbox', async () => {
    const team = await startTeam();
    await team.addWorkspace('shop', { settings: { allowHosts: ['docs.test'], resources: { cpus: 4 } } });
    const ana = await team.person('ana', 'operator');
    const narrow = { allowHosts: ['docs.test'], resources: { cpus: 4, memoryMiB: 512 }, delivery: 'branch' };
    const { id } = await ana.start('shop', narrow);

    const access = { model: 'openai-compatible/mine', baseUrl: await listen(() => {}) };
    for (const loan of [{ models: { actor: access, judge: access } }, { toolchain: { PATH: '/tmp' } }]) {
      await expect(team.admin.start('shop', loan)).rejects.toThrow('cannot bring');
      expect((await team.admin.post(`/v1/goals/${id}/resume`, loan)).status).toBe(403);
      expect((await team.admin.send('PATCH', `/v1/goals/${id}`, loan)).status).toBeOneOf([400, 403]);
    }
    const wider = [
      { allowHosts: ['*.test'] },
      { resources: { cpus: 5 } },
      { image: 'mine' },
      { services: [{ image: 'mine' }] },
    ];
    for (const settings of [...wider, { delivery: 'merge' }]) {
      await expect(ana.start('shop', settings)).rejects.toThrow(`Only an admin can set ${Object.keys(settings)}`);
      expect(await team.admin.start('shop', settings)).toMatchObject({ status: 'queued' });
    }
    for (const settings of wider) expect((await ana.send('PATCH', `/v1/goals/${id}`, settings)).status).toBe(403);

    const { body } = await team.admin.send('PATCH', '/v1/workspaces/shop', { models: { actor: 'anthropic/any' } });
    expect(body.detail).toContain('has a key for: openai-compatible');
  });

  test('a host that the actor asks for waits for an admin', async () => {
    const model = await scriptModel({ actor: [call('request_host', { host: 'docs.test', reason: 'To read.' })] });
    const team = await startTeam({ model, services: WORKERS });
    await team.addWorkspace('shop');
    const ana = await team.person('ana', 'operator');
    const { id } = await ana.start('shop');
    expect(await ana.wait(id)).toMatchObject({ review: 'host' });

    expect((await ana.post(`/v1/goals/${id}/accept`)).body.detail).toContain('Only an admin');
    expect((await team.admin.post(`/v1/goals/${id}/accept`)).body).toMatchObject({ review: null });
  });
});

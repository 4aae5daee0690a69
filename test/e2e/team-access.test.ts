import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { canRunTeam, startTeam } from './team.ts';

/** The least role of each route, written out so that a change to one is a decision. */
const ADMINS_ONLY = [
  'POST /v1/workspaces',
  'PATCH /v1/workspaces/{name}',
  'GET /v1/tokens',
  'POST /v1/tokens',
  'DELETE /v1/tokens/{id}',
  'GET /v1/ceilings',
  'PUT /v1/ceilings/{scope}/{name}',
];
const ROLES = ['viewer', 'operator', 'admin'];

/** Enough to get past each route's validation. */
const BODIES = {
  'PATCH /v1/goals/{id}': { objective: 'Another' },
  'POST /v1/goals/{id}/messages': { text: 'Hello' },
  'POST /v1/goals/{id}/reject': { reason: 'No' },
  'POST /v1/goals/{id}/restore': {},
};

async function routesOf(team) {
  const { paths } = (await team.admin.get('/openapi.json')).body;
  return Object.entries(paths)
    .filter(([path]) => path.startsWith('/v1/'))
    .flatMap(([path, operations]) =>
      Object.entries(operations).map(([verb, operation]) => {
        const method = verb.toUpperCase();
        return { method, path, name: `${method} ${path}`, role: operation['x-role'] };
      }),
    );
}

describe.runIf(canRunTeam)('access', () => {
  test('every route refuses a lesser role, and shows nothing of a foreign workspace', async () => {
    const team = await startTeam();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const secret = await team.admin.start('vault', { objective: 'Rotate the vault keys' });
    const own = await team.admin.start('shop');
    const routes = await routesOf(team);
    expect(
      routes
        .filter(({ role }) => role === 'admin')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(ADMINS_ONLY.toSorted());
    const writes = routes.filter(({ method, role }) => method !== 'GET' && role === 'viewer');
    expect(writes.map(({ name }) => name)).toEqual(['POST /v1/login-links']);

    for (const role of ['viewer', 'operator']) {
      const caller = await team.person(role, role, ['shop']);
      for (const { method, path, name, role: least } of routes) {
        const send = (id, workspace) =>
          caller.send(
            method,
            path.replace('{id}', id).replace('{name}', workspace).replace('{scope}', 'workspace'),
            BODIES[name],
          );
        const [foreign, absent] = [await send(secret.id, 'vault'), await send('0000000000', 'other')];
        const asAbsent = JSON.stringify(foreign.body ?? '').replace(secret.id, '0000000000');

        expect(foreign.status === 403, `${role}: ${name}`).toBe(ROLES.indexOf(role) < ROLES.indexOf(least));
        expect(foreign.status, name).toBe(absent.status);
        expect(asAbsent, name).not.toMatch(/Rotate|repository.*vault|"vault"/);
        if (path.includes('/goals/{id}') && foreign.status !== 403) {
          expect([foreign.status, asAbsent], name).toEqual([404, JSON.stringify(absent.body)]);
        }
      }

      const ids = async (query) => (await caller.get(`/v1/goals${query}`)).body.items.map(({ id }) => id);
      expect(await ids('')).toEqual([own.id]);
      expect([await ids('?workspace=vault'), await ids('?search=vault')]).toEqual([[], []]);
      expect((await caller.get(`/v1/goals/${secret.id.slice(0, 8)}`)).status).toBe(404);
      expect((await caller.get(`/v1/goals/${own.id.slice(0, 8)}`)).body.id).toBe(own.id);
      await expect(caller.socket(`/v1/goals/${secret.id}/stream`)).rejects.toThrow('404');
    }
    for (const { method, path, name } of routes) {
      expect((await team.as('pawl_unknown').send(method, path)).status, name).toBe(401);
    }
    expect((await team.admin.get(`/v1/goals/${secret.id}`)).body).toMatchObject({ status: 'queued', lastSeq: 1 });
  });

  test('a goal cannot be started in a foreign workspace, or from a goal of one', async () => {
    const team = await startTeam();
    await Promise.all([team.addWorkspace('shop'), team.addWorkspace('vault')]);
    const secret = await team.admin.start('vault');
    const ana = await team.person('ana', 'operator', ['shop']);

    await expect(ana.start('vault')).rejects.toThrow('There is no workspace named vault.');
    await expect(ana.start('shop', { from: secret.id })).rejects.toThrow('has no branch, tag or commit named');
  });

  test('each event names who caused it, and goals are found by owner and by their words', async () => {
    const team = await startTeam();
    await team.addWorkspace('shop');
    const [ana, ben] = await Promise.all([team.person('Ana', 'operator'), team.person('ben', 'operator')]);
    const first = await ana.start('shop', { objective: 'Speed up the cart\nby 100% in the CAFÉ 购物车' });
    const second = await ben.start('shop', { objective: 'Mend the login' });
    await ben.post(`/v1/goals/${first.id}/pause`);
    await ana.send('PATCH', `/v1/goals/${second.id}`, { objective: 'Mend the sign-up' });

    const { items } = (await ana.get(`/v1/goals/${first.id}/events`)).body;
    expect(items.map(({ type, by }) => `${type} ${by}`)).toEqual(['goal.created ana', 'goal.paused ben']);
    const found = async (query) =>
      (await ana.get(`/v1/goals?${new URLSearchParams(query)}`)).body.items.map(({ id }) => id);
    for (const search of ['café', '购物', '%', 'SPEED up']) expect(await found({ search })).toEqual([first.id]);
    expect(await found({ search: 'sign-up' })).toEqual([second.id]);
    expect(await found({ search: 'the', owner: 'ben' })).toEqual([second.id]);
    expect(await found({ search: '_' })).toEqual([]);
  });

  test('revoking a token on one replica ends its requests, sessions and WebSockets on another', async () => {
    const team = await startTeam();
    const [other] = await Promise.all([team.start('gateway'), team.addWorkspace('shop')]);
    const goal = await team.admin.start('shop');
    const issued = (await team.admin.post('/v1/tokens', { user: 'ana', role: 'viewer' })).body;
    const ana = team.as(issued.token, other.url);
    const browser = team.browser(other.url);
    await browser.signIn({ token: issued.token });
    const sockets = await Promise.all(
      [ana, browser, team.admin].map((caller) => caller.socket(`/v1/goals/${goal.id}/stream`)),
    );
    const closed = sockets.slice(0, 2).map((socket) => once(socket, 'close'));
    expect(await team.everythingStored()).not.toContain(issued.token.slice(5));
    expect(JSON.stringify((await team.admin.get('/v1/tokens')).body)).not.toContain(issued.token);

    await team.admin.send('DELETE', `/v1/tokens/${issued.id}`);

    expect([(await ana.get('/v1/me')).status, (await browser.get('/v1/me')).status]).toEqual([401, 401]);
    expect((await Promise.all(closed)).map(([code]) => code)).toEqual([1008, 1008]);
    expect(sockets[2].readyState).toBe(sockets[2].OPEN);
  });

  test('a caller who asks too often is told when to come back, and nobody else is held up', async () => {
    const team = await startTeam({ team: { requestsPerMinute: 5 } });
    const ana = await team.person('ana', 'viewer');
    for (const [caller, usual] of [
      [team.as('pawl_wrong'), 401],
      [ana, 200],
    ]) {
      for (let turn = 0; turn < 5; turn++) expect((await caller.get('/v1/me')).status).toBe(usual);
      const refused = await caller.get('/v1/me');
      expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
    }

    const { status, headers } = await team.admin.get('/v1/me');
    expect(status).toBe(200);
    expect(Object.fromEntries(headers)).toMatchObject({
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });
});

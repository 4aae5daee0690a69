import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from 'vitest';
import { code, table } from '../../proto/test/table.ts';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { operationsOf } from './openapi.ts';
import { CALCULATOR, fixAdd, gate, scriptModel } from './script.ts';
import { until } from './server.ts';

async function goalRequest(pawl, model) {
  const { body } = await pawl.http('POST', '/v1/workspaces', { repository: makeRepository(CALCULATOR).path });
  const access = { model: model.env.PAWL_MODEL, baseUrl: model.url, apiKey: model.env.PAWL_API_KEY };
  return { workspace: body.name, objective: 'Fix add.\n\nIt subtracts.', models: { actor: access, judge: access } };
}

function listen(pawl, id, after, token = pawl.token) {
  const socket = new WebSocket(`${pawl.url}/v1/goals/${id}/stream?after=${after}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  const events = [];
  socket.onmessage = ({ data }) => events.push(JSON.parse(data));
  return { socket, events };
}

test('a goal is started over REST at once and only once, and streams with no gap or repeat', async ({ pawl }) => {
  const first = gate(fixAdd[0]);
  const request = await goalRequest(pawl, await scriptModel({ actor: [first] }));
  const post = (body) => pawl.http('POST', '/v1/goals', body, { 'idempotency-key': 'once' });

  const replies = await Promise.all([post(request), post(request)]);
  const { id } = replies[0].body;
  expect(replies).toMatchObject([{ status: 201, body: { title: 'Fix add' } }, { body: { id } }]);
  expect((await post({ ...request, objective: 'Other' })).status).toBe(409);

  const early = listen(pawl, id, 0);
  await first.reached;
  const late = listen(pawl, id, 3);
  first.open();
  await until(() => [early, late].every(({ events }) => events.at(-1)?.type === 'sandbox.removed'));

  const timeline = await pawl.events(id);
  expect([early.events, late.events]).toEqual([timeline, timeline.slice(3)]);
  expect(JSON.stringify([timeline, await pawl.goal(id)])).not.toContain(request.models.actor.apiKey);
  expect((await pawl.http('GET', `/v1/goals/${id}/events?after=1&limit=2`)).body).toEqual({
    items: timeline.slice(1, 3),
    next: 3,
  });
});

test('every route under /v1 is in the OpenAPI document, and needs the token', async ({ pawl }) => {
  const { body: document } = await pawl.http('GET', '/openapi.json');
  const routes = Object.entries(document.paths).filter(([path]) => path.startsWith('/v1'));
  expect(routes.map(([path]) => path)).toEqual(
    expect.arrayContaining(['/v1/goals/{id}/pause', '/v1/workspaces/{name}']),
  );

  for (const [path, methods] of routes) {
    for (const method of Object.keys(methods)) {
      const reply = await pawl.http(method.toUpperCase(), path.replace(/{\w+}/, 'x'), undefined, {
        authorization: 'Bearer wrong',
      });
      expect(reply, path).toMatchObject({ status: 401, type: expect.stringContaining('application/problem+json') });
    }
  }
  await once(listen(pawl, 'x', 0, 'wrong').socket, 'error');
});

test('the table of routes is current', async ({ pawl }) => {
  const rows = (await operationsOf({ get: (path) => pawl.http('GET', path) })).map((operation) => {
    const query = operation.parameters?.filter((each) => each.in === 'query') ?? [];
    return [
      code(operation.name),
      operation.role ?? '',
      operation.summary,
      query.map(({ name }) => code(name)).join(', '),
    ];
  });
  const page = `# Routes\n\n${table([['Route', 'Least role', 'What it does', 'Query'], ...rows])}\n`;
  await expect(page).toMatchFileSnapshot('../../docs/generated/routes.md');
});

test('a foreign Host or Origin is refused, even with the token', async ({ pawl }) => {
  const statusWith = async (headers) => {
    const request = get(`${pawl.url}/v1/goals`, { headers: { authorization: `Bearer ${pawl.token}`, ...headers } });
    return (await once(request, 'response'))[0].resume().statusCode;
  };
  expect(await statusWith({ origin: pawl.url })).toBe(200);
  expect(await statusWith({ host: 'rebound.example' })).toBe(403);
  expect(await statusWith({ origin: 'https://page.example' })).toBe(403);
  expect(await statusWith({ origin: 'http://127.0.0.1:1' })).toBe(403);
});

test('metrics are for a direct request, and not for one that a proxy passed on', async ({ pawl }) => {
  const proxied = [{}, { 'x-forwarded-for': '203.0.113.9' }, { forwarded: 'for=203.0.113.9' }];
  const replies = await Promise.all(proxied.map((headers) => pawl.http('GET', '/metrics', undefined, headers)));
  expect(replies.map(({ status }) => status)).toEqual([200, 404, 404]);
});

test('a bad request is answered with what is wrong', async ({ pawl }) => {
  const request = await goalRequest(pawl, await scriptModel());
  const mistakes = [
    [{ objective: ' ' }, 400, 'objective'],
    [{ objective: 'x'.repeat(100_001) }, 400, '100000'],
    [{ objective: 'a\0b' }, 400, 'NUL'],
    [{ budget: { maxRounds: 0 } }, 400, 'budget.maxRounds'],
    [{ maxRound: 3 }, 400, 'maxRound'],
    [{ from: 'no-such-ref' }, 400, 'no-such-ref'],
    [{ workspace: 'nowhere' }, 404, 'nowhere'],
  ];
  for (const [mistake, status, cause] of mistakes) {
    const { body } = await pawl.http('POST', '/v1/goals', { ...request, ...mistake });
    expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  }
  expect((await pawl.http('GET', '/v1/goals/nothing')).status).toBe(404);
  expect((await pawl.http('GET', '/v1/goals?cursor=x')).status).toBe(400);
});

test.for([
  ['no model', {}, { PAWL_MODEL: '', PAWL_API_KEY: '', PAWL_BASE_URL: '' }, [], 'pawl init'],
  [
    'a missing key',
    {},
    { PAWL_MODEL: 'anthropic/claude-sonnet-4-5', PAWL_API_KEY: '', PAWL_BASE_URL: '' },
    [],
    'ANTHROPIC_API_KEY',
  ],
  ['an unknown provider', {}, { PAWL_MODEL: 'acme/large' }, [], 'acme'],
  ['a bad flag', {}, {}, ['--max-rounds', 'many'], '--max-rounds'],
  ['a broken pawl.yaml', { 'pawl.yaml': 'test: [npm\n' }, {}, [], 'pawl.yaml'],
  ['a pawl.yaml that widens the sandbox', { 'pawl.yaml': 'allowHosts: [example.com]\n' }, {}, [], 'allowHosts'],
])('%s gets one clear message, and nothing is spent or left behind', async ([, files, env, flags, cause], { pawl }) => {
  const repository = makeRepository({ ...CALCULATOR, ...files });
  const model = await scriptModel();

  const result = await pawl.run(repository, { env: { ...model.env, ...env } }, ...flags);

  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
  expect(model.requests).toEqual([]);
  expect(repository.git('branch', '--format=%(refname:short)')).toBe('main');
});

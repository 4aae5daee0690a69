import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { makeRepository } from '../repository.ts';
import { serve } from '../serve.ts';
import { ownPawl } from './fixture.ts';
import { breakMul, CALCULATOR, fixAdd, scriptModel } from './script.ts';
import { until } from './server.ts';

const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** `answer` gives each request's status and headers. `taken` holds the requests that it answered with success. */
async function receiver(answer) {
  const hook = { answer, tried: [], taken: [] };
  const host = await serve(async (request, response) => {
    const delivery = { headers: request.headers, body: await text(request), at: Date.now() };
    hook.tried.push(delivery);
    const [status, headers] = await hook.answer(hook.tried.length);
    if (status < 300) hook.taken.push(delivery);
    response.writeHead(status, headers).end();
  });
  return Object.assign(hook, {
    url: `http://${host}/hook`,
    types: () => hook.taken.map(({ body }) => JSON.parse(body).type),
  });
}

test('webhooks are signed, hold up no goal, and get all that they missed from the next server', async () => {
  const [secret, oldSecret] = [newSecret(), newSecret()];
  const elsewhere = await receiver(() => [200]);
  const hooks = {
    down: await receiver(() => [503]),
    silent: await receiver(() => new Promise(() => {})),
    busy: await receiver((tries) => (tries === 1 ? [429, { 'retry-after': 2 }] : [204])),
    moved: await receiver(() => [307, { location: elsewhere.url }]),
    gone: await receiver(() => [410]),
    other: elsewhere,
  };
  const filters = { busy: { events: ['round.landed', 'goal.completed'] }, other: { workspaces: ['another'] } };
  const webhooks = Object.entries(hooks).map(([name, { url }]) => ({
    name,
    url,
    secret: { env: 'SECRETS' },
    ...filters[name],
  }));
  const pawl = await ownPawl({ SECRETS: `${secret}\r\n${oldSecret}\r\n`, PAWL_LOG_LEVEL: 'error' }, { webhooks });
  const { down, silent, busy, gone } = hooks;

  const { goal } = await pawl.run(makeRepository(CALCULATOR), await scriptModel({ actor: [...breakMul, ...fixAdd] }));

  expect(goal.status).toBe('completed');
  await until(() => busy.taken.length === 2);
  expect(busy.types()).toEqual(['round.landed', 'goal.completed']);
  expect(busy.tried[1].at - busy.tried[0].at).toBeGreaterThanOrEqual(1900);
  const notices = (await pawl.events(goal.id, 'goal.notice')).map(({ data }) => data.text);
  expect([gone.tried.length, notices]).toEqual([1, [expect.stringContaining('gone answered 410')]]);

  await pawl.kill('SIGTERM');
  down.answer = silent.answer = () => [200];
  await pawl.start();

  const story = [
    'goal.started',
    'round.started',
    'round.rolled_back',
    'round.started',
    'round.landed',
    'goal.completed',
  ];
  await until(() => [down, silent].every((hook) => hook.types().includes('goal.completed')));
  expect([down.types(), silent.types(), elsewhere.tried]).toEqual([story, story, []]);
  const ids = (deliveries) => deliveries.map(({ headers }) => headers['webhook-id']);
  expect([...new Set(ids(down.tried))]).toEqual(ids(down.taken));
  for (const { body, headers } of down.tried) {
    for (const key of [secret, oldSecret]) expect(new Webhook(key).verify(body, headers)).toEqual(JSON.parse(body));
    expect(() => new Webhook(newSecret()).verify(body, headers)).toThrow('No matching signature');
    expect(() => new Webhook(secret).verify(`${body} `, headers)).toThrow('No matching signature');
  }
  expect(JSON.parse(down.taken[4].body).data).toMatchObject({
    round: 2,
    commit: goal.head,
    goal: { id: goal.id, workspace: goal.workspace, origin: { channel: 'cli' } },
  });
});

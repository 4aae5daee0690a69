import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { makeRepository } from '../repository.ts';
import { test } from './fixture.ts';
import { CALCULATOR, fixAdd, scriptModel } from './script.ts';
import { until } from './server.ts';

async function hear(pawl, workspaces) {
  const { token } = (await pawl.http('POST', '/v1/tokens', { user: 'watcher', role: 'viewer', workspaces })).body;
  const socket = new WebSocket(`${pawl.url}/v1/stream`, { headers: { authorization: `Bearer ${token}` } });
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  await until(() => messages.length > 0);
  return messages;
}

test("the stream of changes carries only the goals of the caller's workspaces", async ({ pawl }) => {
  const [ours, theirs] = [makeRepository(CALCULATOR), makeRepository(CALCULATOR)];
  await pawl.http('POST', '/v1/workspaces', { name: 'ours', repository: ours.path });
  const messages = await hear(pawl, ['ours']);
  const model = await scriptModel({ actor: () => ({ hang: true }), other: () => ({ hang: true }) });

  const hidden = await pawl.detach(theirs, model);
  const id = await pawl.detach(ours, model);
  for (const each of [hidden, id]) await pawl.http('POST', `/v1/goals/${each}/cancel`);

  await until(() => messages.at(-1).items[0]?.status === 'cancelled');
  expect(messages[0]).toEqual({ items: [] });
  expect(new Set(messages.flatMap(({ items }) => items.map((goal) => goal.id)))).toEqual(new Set([id]));
});

test('a timeline is read by type and newest first, a page at a time', async ({ pawl }) => {
  const { goal } = await pawl.run(makeRepository(CALCULATOR), await scriptModel({ actor: fixAdd }));
  const read = async (query) => (await pawl.http('GET', `/v1/goals/${goal.id}/events?${query}`)).body;
  const query = 'type=round.started&type=round.landed&type=judge.verdict&order=newest&limit=2';

  const first = await read(query);
  const second = await read(`${query}&before=${first.next}`);

  expect(first.items.map(({ type }) => type)).toEqual(['judge.verdict', 'round.landed']);
  expect(second).toMatchObject({ items: [{ type: 'round.started' }], next: null });
  expect(await read('type=round.begun')).toMatchObject({
    status: 400,
    detail: expect.stringContaining('round.started'),
  });
});

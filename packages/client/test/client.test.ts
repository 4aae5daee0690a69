import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../src/client.ts';

async function clientOf(answer) {
  const requests = [];
  const server = createServer((request, response) => answer(response, requests.push(request)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    requests,
    client: createClient({ url: `http://127.0.0.1:${server.address().port}/pawl/`, token: 'secret' }),
  };
}

test("a problem's detail becomes the message of a fault", async () => {
  const { client } = await clientOf((response) => response.writeHead(409).end('{"detail":"a.js is in the way."}'));

  await expect(client.land('k3')).rejects.toMatchObject({ kind: 'conflict', message: 'a.js is in the way.' });
});

test("a proxy's error page is worth another try, and a web site is not", async () => {
  const { client } = await clientOf((response, count) => response.writeHead(count === 1 ? 502 : 200).end('<html>'));

  await expect(client.goal('k3')).rejects.toMatchObject({ kind: 'transient' });
  await expect(client.goal('k3')).rejects.toThrow('is not a Pawl server');
});

test('an id can never name another route', async () => {
  const { client, requests } = await clientOf((response) => response.end('{}'));

  await client.goal('k3/cancel?x#y');
  for (const id of ['', '.', '..']) expect(() => client.goal(id)).toThrow('is not an id');

  expect(requests.map(({ url }) => url)).toEqual(['/pawl/v1/goals/k3%2Fcancel%3Fx%23y']);
});

test('a goal whose answer is lost is asked for again under the same key', async () => {
  const { client, requests } = await clientOf((response, count) =>
    count === 1 ? response.destroy() : response.end('{"id":"k3"}'),
  );

  expect(await client.createGoal({ workspace: 'shop', objective: 'Fix it' })).toEqual({ id: 'k3' });
  await client.createGoal({ workspace: 'shop', objective: 'Fix it' });

  const [first, again, next] = requests.map(({ headers }) => headers['idempotency-key']);
  expect(again).toBe(first);
  expect(next).not.toBe(first);
});

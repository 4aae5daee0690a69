import { createInProcessBus } from '@pawl/bus';
import { addGoal, changeGoal } from '@pawl/jobs';
import { openStore } from '@pawl/store';
import { freshDatabase, hasPostgres } from '@pawl/test/database';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seedOf } from '../../rules/test/simulation.ts';
import { waitAfter } from '../src/carrier.ts';
import { GiveUp, RetryAfter, startCourier } from '../src/index.ts';

const DAY = 24 * 3_600_000;
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

async function server() {
  const store = await openStore({ url: await freshDatabase() }, 'secret');
  onTestFinished(() => store.close());
  await store.workspaces.insert({ name: 'shop', repository: '/shop', settings: {} });
  const context = { store, bus: createInProcessBus(), log: { warn() {} } };
  const ask = (id, request) => changeGoal(context, id, [{ from: 'person', name: 'ana', request }]);
  return {
    store,
    start: (id, ...addresses) =>
      addGoal(context, seedOf({ id }), {
        lent: {},
        blobs: {},
        followers: addresses.map((address) => ({ kind: 'post', address })),
      }),
    say: (id, text) => ask(id, { type: 'say', text }),
    async end(id) {
      await ask(id, { type: 'cancel' });
      const { state } = await changeGoal(context, id, [{ from: 'scheduler', name: 'test', order: { type: 'claim' } }]);
      await changeGoal(context, id, [
        { from: 'worker', name: 'test', fence: state.fence, report: { type: 'cleaned' } },
      ]);
    },
    courier(deliver, types = ['message.received']) {
      const courier = startCourier(context, { post: { types, deliver } });
      onTestFinished(courier.stop);
      return courier;
    },
  };
}

describe.skipIf(!hasPostgres)('the courier', () => {
  test('delivers each event once and in order from three replicas, and forgets a goal that has ended', async () => {
    const { store, start, say, end, courier } = await server();
    const heard = [];
    for (let n = 0; n < 3; n++) {
      courier(async ({ event, memo }) => {
        heard.push([event.data.text, memo]);
        return { last: event.data.text };
      });
    }
    await start('one', 'here');
    for (const text of ['a', 'b', 'c']) await say('one', text);
    await until(() => expect(heard).toHaveLength(3));
    expect(await store.followers.any('post')).toBe(true);

    await end('one');
    await until(async () => expect(await store.followers.any('post')).toBe(false));
    expect(heard).toEqual([
      ['a', null],
      ['b', { last: 'a' }],
      ['c', { last: 'b' }],
    ]);
  });

  test('serves one address while another hangs, and leaves the hung one to the next courier', async () => {
    const { start, say, courier } = await server();
    const ids = Array.from({ length: 12 }, (_, n) => `goal${n}`);
    for (const id of ids) await start(id, 'dead', 'live').then(() => say(id, 'hello'));
    const heard = { dead: [], live: [] };
    const hear = async ({ address, goal }) => void heard[address].push(goal.id);

    const first = courier((delivery) => (delivery.address === 'dead' ? new Promise(() => {}) : hear(delivery)));
    await until(() => expect(heard.live).toHaveLength(12));
    await first.stop();
    courier(hear);
    await until(() => expect(heard.dead.toSorted()).toEqual(ids.toSorted()));
  });

  test('holds later events behind one that must wait, and goes past one that is given up, with a notice', async () => {
    const { store, start, say, courier } = await server();
    await start('one', 'here');
    for (const text of ['busy', 'refused', 'fine']) await say('one', text);
    const tried = [];
    courier(async ({ event: { data }, attempts }) => {
      tried.push(data.text);
      if (data.text === 'busy' && attempts < 2) throw new RetryAfter(1);
      if (data.text === 'refused') throw new GiveUp('The post refused it.');
    });

    await until(() => expect(tried).toEqual(['busy', 'busy', 'busy', 'refused', 'fine']));
    const notices = await store.events.list('one', { types: ['goal.notice'] });
    expect(notices.map(({ data }) => data.text)).toEqual(['The post refused it.']);
  });

  test('takes over from a courier that died, whose writes are then refused', async () => {
    const { store, start, say, courier } = await server();
    await start('one', 'here');
    await say('one', 'hello');
    const dead = await store.followers.claim({ goalId: 'one', kind: 'post', address: 'here' }, Date.now(), Date.now());
    const deliver = vi.fn(async () => {});
    courier(deliver);

    await until(() => expect(deliver).toHaveBeenCalledOnce());
    expect(await store.followers.update(dead, { cursor: 0 })).toBe(false);
  });
});

test('a failing event is tried for three days, and an old one is still tried ten times', () => {
  const down = new Error('down');
  expect([1, 2, 3, 400].map((attempts) => waitAfter(down, attempts, 2 * DAY))).toEqual([1000, 2000, 4000, 600_000]);
  expect(waitAfter(down, 9, 4 * DAY)).toBe(256_000);
  expect(waitAfter(down, 10, 4 * DAY)).toBeUndefined();
  expect(waitAfter(new RetryAfter(Number.NaN), 1, 0)).toBe(1000);
});

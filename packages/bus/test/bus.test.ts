import { randomBytes } from 'node:crypto';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hasNats, startNats } from '../../../test/nats.ts';
import { createInProcessBus } from '../src/index.ts';
import { connectNatsBus } from '../src/nats.ts';

const newScope = () => randomBytes(4).toString('hex');
const soon = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });
const news = (goalId, lastSeq = 1) => ({ goalId, lastSeq, fence: 0, round: 0, job: null, waiting: false });

async function natsBus(url, scope = 'test', warn = () => {}) {
  const bus = await connectNatsBus({ url, scope, warn });
  onTestFinished(() => bus.close());
  return bus;
}

async function consumer(bus, queue) {
  const got = [];
  return { got, stop: await bus.consume(queue, ({ goalId }) => got.push(goalId)) };
}

function listener(bus, goalId) {
  const got = [];
  return { got, stop: bus.listen(goalId, (each) => got.push(each)) };
}

describe.each([
  { name: 'in one process', available: true, open: async () => createInProcessBus() },
  {
    name: 'on NATS',
    available: hasNats || Boolean(process.env.PAWL_TEST_NATS_URL),
    open: async () => natsBus(process.env.PAWL_TEST_NATS_URL ?? (await startNats()).url, newScope()),
  },
])('$name', ({ available, open }) => {
  const it = test.runIf(available);

  it("work reaches its own queue's consumer, in order, and never on the sender's stack", async () => {
    const bus = await open();
    const [verifier, judge] = [await consumer(bus, 'verify'), await consumer(bus, 'judge')];
    for (const goalId of ['a', 'b', 'c']) bus.dispatch('verify', { goalId });
    bus.dispatch('judge', { goalId: 'd' });
    expect(verifier.got).toEqual([]);
    await soon(() => expect([verifier.got, judge.got]).toEqual([['a', 'b', 'c'], ['d']]));
  });

  it('news reaches every listener of its goal, and those of all goals', async () => {
    const bus = await open();
    const listeners = ['a', 'a', 'b', '*'].map((goalId) => listener(bus, goalId));
    bus.announce(news('a'));
    bus.announce(news('b'));
    const expected = [[news('a')], [news('a')], [news('b')], [news('a'), news('b')]];
    await soon(() => expect(listeners.map(({ got }) => got)).toEqual(expected));
  });

  it('nothing reaches those who have left', async () => {
    const bus = await open();
    const left = [await consumer(bus, 'act'), listener(bus, 'a')];
    for (const { stop } of left) stop();
    const stayed = [await consumer(bus, 'act'), listener(bus, 'a')];
    bus.dispatch('act', { goalId: 'a' });
    bus.announce(news('a'));
    await soon(() => expect(stayed.map(({ got }) => got.length)).toEqual([1, 1]));
    expect(left.map(({ got }) => got)).toEqual([[], []]);
  });

  it('sending on a closed bus does not fail', async () => {
    const bus = await open();
    await bus.close();
    expect(() => [bus.dispatch('act', { goalId: 'a' }), bus.announce(news('a'))]).not.toThrow();
  });
});

describe.runIf(hasNats)('between processes', () => {
  /** Repeats itself until it is heard, as the sweeper does. */
  const heardAgain = (bus, { got }) =>
    soon(() => {
      bus.dispatch('act', { goalId: 'after' });
      expect(got).toContain('after');
    });

  test('replicas share the work, and each job goes to one of them', async () => {
    const { url } = await startNats();
    const buses = [await natsBus(url), await natsBus(url)];
    const [first, second] = await Promise.all(buses.map((bus) => consumer(bus, 'act')));
    const ids = Array.from({ length: 300 }, (_, index) => `goal${index}`);
    for (const goalId of ids) buses[0].dispatch('act', { goalId });
    await soon(() => expect([...first.got, ...second.got].sort()).toEqual(ids.toSorted()));
    expect(Math.min(first.got.length, second.got.length)).toBeGreaterThan(0);
  });

  test('work waits for a service that is away, and reminders of it do not pile up', async () => {
    const { url } = await startNats();
    const leaving = await natsBus(url);
    await consumer(leaving, 'act').then(({ stop }) => stop());
    for (const goalId of ['a', 'a', 'a', 'b']) leaving.dispatch('act', { goalId });
    await leaving.close();
    const { got } = await consumer(await natsBus(url), 'act');
    await soon(() => expect(got).toEqual(['a', 'b']));
  });

  test('installations that share a server do not hear each other', async () => {
    const { url } = await startNats();
    const [ours, theirs] = [await natsBus(url, 'ours'), await natsBus(url, 'theirs')];
    const [we, they] = [await consumer(ours, 'act'), await consumer(theirs, 'act')];
    ours.dispatch('act', { goalId: 'a' });
    theirs.dispatch('act', { goalId: 'b' });
    await soon(() => expect([we.got, they.got]).toEqual([['a'], ['b']]));
  });

  test.each([true, false])('work and news flow again after the server is killed (data kept: %s)', async (keepData) => {
    const server = await startNats();
    const bus = await natsBus(server.url);
    const [worker, watcher] = [await consumer(bus, 'act'), listener(bus, 'a')];
    await server.restart({ keepData });
    await heardAgain(bus, worker);
    bus.announce(news('a'));
    await soon(() => expect(watcher.got).toEqual([news('a')]));
  });

  test('a deleted stream is made again', async () => {
    const { url } = await startNats();
    const bus = await natsBus(url);
    const worker = await consumer(bus, 'act');
    const admin = await connect({ servers: url });
    expect(await (await jetstreamManager(admin)).streams.delete('pawl-test')).toBe(true);
    await admin.close();
    await heardAgain(bus, worker);
  });

  test('a message that is not ours is reported and skipped', async () => {
    const { url } = await startNats();
    const warn = vi.fn();
    const bus = await natsBus(url, 'test', warn);
    const worker = await consumer(bus, 'act');
    const stranger = await connect({ servers: url });
    stranger.publish('pawl.test.work.act.x', 'not JSON');
    await stranger.drain();
    await heardAgain(bus, worker);
    expect(warn).toHaveBeenCalledOnce();
  });

  test('closing does not wait for a server that is down', async () => {
    const server = await startNats();
    const bus = await natsBus(server.url);
    await consumer(bus, 'act');
    await server.kill();
    await expect(bus.close()).resolves.toBeUndefined();
  });

  test('the URL carries the credential, and a refusal does not repeat it', async () => {
    const { url } = await startNats({ flags: ['--user', 'pawl', '--pass', 'p@ss word'] });
    const bus = await natsBus(url.replace('//', '//pawl:p%40ss%20word@'));
    await heardAgain(bus, await consumer(bus, 'act'));
    const refusal = await natsBus(url.replace('//', '//pawl:mistaken@')).catch((error) => error);
    expect(refusal.message).toMatch(/PAWL_NATS_URL.*Authorization/);
    expect(refusal.message).not.toContain('mistaken');
  });

  test('a server without JetStream is refused, with the remedy', async () => {
    const bus = await natsBus((await startNats({ jetstream: false })).url);
    await expect(consumer(bus, 'act')).rejects.toThrow('--jetstream');
  });
});

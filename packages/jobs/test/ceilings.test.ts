import { createInProcessBus } from '@pawl/bus';
import { openStore } from '@pawl/store';
import { freshDatabase, hasPostgres } from '@pawl/test/database';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newGoal, reservation } from '../../rules/test/simulation.ts';
import { changeGoal } from '../src/index.ts';

async function replica(location) {
  const store = await openStore(location, 'secret');
  onTestFinished(() => store.close());
  await store.workspaces.insert({ name: 'shop', repository: '/shop', settings: {} });
  return { store, bus: createInProcessBus() };
}

/** A goal with a worker that reserves 1,000 tokens for each call, and then uses 400. */
async function working(ledger, id, slot) {
  const createdAt = new Date().toISOString();
  const { state, events } = newGoal({ id, owner: 'ana' });
  await ledger.store.goals.insert({ state: { ...state, createdAt }, events, job: null }, { lent: {}, blobs: {} });
  const orders = [{ type: 'admit', slot }, { type: 'claim' }].map((order) => ({
    from: 'scheduler',
    name: 'test',
    order,
  }));
  const { fence } = (await changeGoal(ledger, id, orders)).state;
  const report = async (report) =>
    (await changeGoal(ledger, id, [{ from: 'worker', name: 'test', fence, report }])).state;
  const used = { inputTokens: 300, cachedTokens: 0, outputTokens: 100 };
  return {
    reserve: () => report({ type: 'reserve', reservation: reservation({ inputTokens: 300, maxOutputTokens: 700 }) }),
    settle: (tokens = used) => report({ type: 'replied', reply: { parts: [], isSummary: false, tokens, costUsd: 0 } }),
  };
}

const limit = ({ store }, maxTokens) => store.ceilings.put({ scope: 'user', name: 'ana', maxTokens, maxCostUsd: null });

test.runIf(hasPostgres)(
  'of goals that reserve at once, only those that fit call, and the rest wait for room',
  async () => {
    const url = await freshDatabase();
    const replicas = [await replica({ url }), await replica({ url })];
    const goals = await Promise.all(Array.from({ length: 16 }, (_, n) => working(replicas[n % 2], `goal${n}`, n + 1)));
    await limit(replicas[0], 5500);

    const states = await Promise.all(goals.map((goal) => goal.reserve()));

    expect(states.filter(({ openCall }) => openCall)).toHaveLength(5);
    expect(new Set(states.map(({ status }) => status))).toEqual(new Set(['running']));
    await goals[states.findIndex(({ openCall }) => openCall)].settle();
    expect(await goals[states.findIndex(({ openCall }) => !openCall)].reserve()).toMatchObject({
      outage: null,
      usage: { calls: 1 },
    });
  },
);

test.runIf(hasPostgres)(
  'a call belongs to the month in which it was reserved, and a new month brings new room',
  async () => {
    const ledger = await replica({ url: await freshDatabase() });
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime('2030-01-31T23:59:58Z');
    const [long, late] = [await working(ledger, 'long', 1), await working(ledger, 'late', 2)];
    const spentIn = async (month) =>
      (await ledger.store.usage(month)).workspaces.map(({ calls, tokens }) => [calls, tokens]);
    await limit(ledger, 1000);
    await long.reserve();
    await long.settle();
    expect((await long.reserve()).openCall.charge.outputTokens).toBe(300);

    vi.setSystemTime('2030-02-01T00:00:01Z');
    await long.settle();
    await long.reserve();
    expect([await spentIn('2030-01'), await spentIn('2030-02')]).toEqual([[[2, 800]], [[1, 1000]]]);

    expect(await long.settle(null)).toMatchObject({ stopReason: 'usage_unknown' });
    expect(await late.reserve()).toMatchObject({ stopReason: 'ceiling' });
    await limit(ledger, null);
    vi.setSystemTime('2030-03-01T00:00:00Z');
    const free = await working(ledger, 'free', 3);
    vi.setSystemTime('2030-04-01T00:00:00Z');
    await free.reserve();
    expect([await spentIn('2030-03'), await spentIn('2030-04')]).toEqual([[], [[1, 1000]]]);
  },
);

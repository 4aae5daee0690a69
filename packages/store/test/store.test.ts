import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { DEFAULT_BUDGET, DEFAULT_SETTINGS, LIMITS } from '@pawl/proto';
import { createGoal } from '@pawl/rules';
import { freshDatabase, hasPostgres } from '@pawl/test/database';
import { tempDir } from '@pawl/test/repository';
import { lacks } from '@pawl/test/tools';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../src/index.ts';

async function addGoal(store, id, { workspace = 'shop', ...extras } = {}) {
  await store.workspaces.insert({ name: workspace, repository: `/${workspace}`, settings: {} });
  const seed = {
    id,
    workspace,
    owner: 'user',
    title: 'Title',
    objective: 'Objective',
    models: { actor: 'a/a', judge: 'a/a' },
    start: { commit: '0'.repeat(40), branch: 'main', uncommitted: false },
    criteria: [],
    kind: 'goal',
    origin: { channel: 'api', ref: null },
    strategy: null,
    planFirst: false,
    attachments: [],
    settings: { ...DEFAULT_SETTINGS, delivery: 'merge' },
    budget: DEFAULT_BUDGET,
  };
  const { state, events } = createGoal(seed, 0);
  return (await store.goals.insert({ state, events, job: null }, { lent: {}, blobs: {}, ...extras })) && state;
}

const withNotices = (state, ...texts) => ({
  job: null,
  state: { ...state, lastSeq: state.lastSeq + texts.length },
  events: texts.map((text, index) => ({ seq: state.lastSeq + index + 1, type: 'goal.notice', data: { text } })),
});

const run = (store, state, slot) =>
  store.goals.update({ state: { ...state, status: 'running', slot }, job: 'prepare', events: [] }, 1);

async function open(location, secret = 'secret') {
  const store = await openStore(location, secret);
  onTestFinished(() => store.close());
  return store;
}

const engines = [
  { name: 'PGlite', runs: true, locate: async () => ({ directory: join(tempDir(), 'database') }) },
  { name: 'Postgres', runs: hasPostgres, locate: async () => ({ url: await freshDatabase() }) },
];

for (const { name, runs, locate } of engines) {
  describe.runIf(runs)(name, () => {
    test('of writers who read the same version, one commits with its events and the rest write nothing', async () => {
      const store = await open(await locate());
      const state = await addGoal(store, 'goal');
      const wrote = await Promise.all(
        ['a', 'b', 'c', 'd'].map((text) => store.goals.update(withNotices(state, text, text), 1)),
      );

      expect(wrote.filter(Boolean)).toHaveLength(1);
      expect((await store.events.list('goal', {})).map(({ seq }) => seq)).toEqual([1, 2, 3]);
      expect(await store.goals.get('goal')).toMatchObject({ version: 2, state: { lastSeq: 3 } });
    });

    test('any text and bytes survive a restart, and secrets open only with their key', async () => {
      const location = await locate();
      const texts = [
        'nul \0 lone \ud800',
        'line\nbreak',
        `'; drop table goals; -- \\ "`,
        '漢字 🔧',
        'x'.repeat(3_000_000),
      ];
      const bytes = Buffer.from(Array.from({ length: 2_000_000 }, (_, index) => index % 256));
      const lent = { models: { actor: { model: 'a/a', apiKey: 'key' }, judge: { model: 'a/a' } } };
      const first = await openStore(location, 'secret');
      const state = await addGoal(first, 'goal', { lent, blobs: { bundle: bytes } });
      await first.goals.update(withNotices({ ...state, feedback: texts }, ...texts), 1);
      expect(await first.goals.lent('goal')).toEqual(lent);
      await first.close();

      const store = await open(location, 'another secret');
      expect((await store.events.list('goal', { types: ['goal.notice'] })).map(({ data }) => data.text)).toEqual(texts);
      expect((await store.goals.get('goal')).state.feedback).toEqual(texts);
      expect(bytes.equals(await store.blobs.get('goal', 'bundle'))).toBe(true);
      await expect(store.goals.lent('goal')).rejects.toThrow('another key');
    });

    test('capacity holds under a race, and goes first to the workspace with the fewest running', async () => {
      const store = await open(await locate());
      const [a, b, c] = [
        await addGoal(store, 'a'),
        await addGoal(store, 'b'),
        await addGoal(store, 'c', { workspace: 'blog' }),
      ];
      expect(await store.queue.nextToAdmit(2)).toEqual({ id: 'a', slot: 1 });
      await run(store, a, 1);
      expect(await store.queue.nextToAdmit(2)).toEqual({ id: 'c', slot: 2 });

      const raced = await Promise.all([run(store, c, 1), run(store, c, 2), run(store, b, 2), store.goals.get('a')]);
      expect(raced.filter((result) => result === true)).toHaveLength(1);
      expect(await store.queue.nextToAdmit(2)).toBeUndefined();
      expect(await store.queue.due(0)).toHaveLength(2);
      expect(await store.queue.due(-1)).toEqual([]);
    });

    test('a page of events or goals ends once it is large, and the next goes on from there', async () => {
      const store = await open(await locate());
      const large = 'x'.repeat(LIMITS.pageBytes * 0.6);
      for (const id of ['a', 'b', 'c']) {
        const state = await addGoal(store, id);
        await store.goals.update(withNotices({ ...state, feedback: [large] }, large, large, large), 1);
      }
      const read = async (filter) => {
        const { items, hasMore } = await store.events.page('a', { limit: 10, ...filter });
        return [items.map(({ seq }) => seq), hasMore];
      };

      expect(await read({})).toEqual([[1, 2, 3], true]);
      expect(await read({ after: 3 })).toEqual([[4], false]);
      expect(await read({ order: 'newest' })).toEqual([[4, 3], true]);
      const first = await store.goals.list({ limit: 10 });
      const second = await store.goals.list({ limit: 10, cursor: first.next });
      expect([first, second].map(({ items }) => items.map(({ id }) => id))).toEqual([['c', 'b'], ['a']]);
    });

    test('goals are found by prefix, by idempotency key and page by page', async () => {
      const store = await open(await locate());
      const idempotency = { key: 'key', requestHash: 'hash' };
      await addGoal(store, 'ab1', { idempotency });
      await addGoal(store, 'ab2');
      await addGoal(store, 'b');
      const ids = (states) => states.map(({ id }) => id);

      expect(await addGoal(store, 'twin', { idempotency })).toBe(false);
      expect(await store.goals.byIdempotencyKey('key')).toMatchObject({ state: { id: 'ab1' }, requestHash: 'hash' });
      expect(ids(await store.goals.startingWith('ab'))).toEqual(['ab1', 'ab2']);
      expect(await store.goals.startingWith('a%')).toEqual([]);
      const first = await store.goals.list({ limit: 2 });
      const second = await store.goals.list({ limit: 2, cursor: first.next });
      expect([ids(first.items), ids(second.items), second.next]).toEqual([['b', 'ab2'], ['ab1'], null]);
    });
  });
}

test.runIf(hasPostgres)('replicas that start together migrate once', async () => {
  const url = await freshDatabase();
  const stores = await Promise.all([1, 2, 3, 4].map(() => open({ url })));
  expect(await addGoal(stores[0], 'goal')).toMatchObject({ id: 'goal' });
});

test.runIf(hasPostgres)('a database that cannot be used is named as the cause', async () => {
  const url = `${await freshDatabase()}_missing`;
  await expect(openStore({ url }, 'secret')).rejects.toThrow(/PAWL_DATABASE_URL: database "\w+" does not exist/);
});

test.skipIf(lacks('ps'))(
  'an embedded database whose process is killed comes back with all that was committed',
  async () => {
    const directory = join(tempDir(), 'database');
    const store = await open({ directory });
    await addGoal(store, 'goal');

    const children = execFileSync('ps', ['-o', 'pid=,args=', '--ppid', String(process.pid)], { encoding: 'utf8' });
    process.kill(
      Number.parseInt(
        children.split('\n').find((line) => line.includes(directory)),
        10,
      ),
      'SIGKILL',
    );

    await expect.poll(async () => (await store.goals.get('goal')).state.id).toBe('goal');
  },
);

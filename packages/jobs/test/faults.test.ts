import { createInProcessBus } from '@pawl/bus';
import { Fault, Outage } from '@pawl/proto';
import { HEARTBEAT_MS } from '@pawl/rules';
import { openStore } from '@pawl/store';
import { freshDatabase, hasPostgres } from '@pawl/test/database';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newGoal } from '../../rules/test/simulation.ts';
import { connectServer } from '../../store/src/connection.ts';
import { faultOf } from '../src/fault.ts';
import { changeGoal } from '../src/index.ts';
import { holdLease } from '../src/job.ts';

test.runIf(hasPostgres)('a heartbeat that the database refuses loses no deferred report', async () => {
  const url = await freshDatabase();
  const [store, admin] = [await openStore({ url }, 'secret'), connectServer(url)];
  onTestFinished(async () => void (await Promise.all([store.close(), admin.close()])));
  const refused = Promise.withResolvers();
  const context = { store, bus: createInProcessBus(), log: pino({}, { write: refused.resolve }) };
  await store.workspaces.insert({ name: 'shop', repository: '/shop', settings: {} });
  await store.goals.insert({ ...newGoal(), job: null }, { lent: {}, blobs: {} });
  const orders = [{ type: 'admit', slot: 1 }, { type: 'claim' }];
  const inputs = orders.map((order) => ({ from: 'scheduler', name: 'test', order }));
  const claimed = await changeGoal(context, 'goal', inputs);
  await admin.client`alter table goals add constraint away check (false) not valid`;

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { job } = holdLease(context, 'test', claimed);
  job.defer({ type: 'prompted', role: 'judge', text: 'Name the goal.' });
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(await refused.promise).toContain('lease not renewed');
  await admin.client`alter table goals drop constraint away`;
  await job.report();

  expect(await store.events.list('goal', { types: ['model.prompted'] })).toHaveLength(1);
});

test.for([
  [new Outage('The remote could not be reached.'), { type: 'cut_off' }],
  [new Error('ENOSPC: no space left on device, write'), { type: 'cut_off' }],
  [new Fault('unavailable', 'git mktree failed: write error: No space left on device'), { type: 'cut_off' }],
  [new Fault('unavailable', "git failed: sha1 file 'index.lock' write error. Out of diskspace"), { type: 'cut_off' }],
  [new Fault('unavailable', 'The credential was refused.'), { type: 'faulted', transient: false }],
  [new TypeError('x is not a function'), { type: 'faulted', transient: true }],
])('"%s" is reported as %j', ([error, report]) => {
  const job = {
    context: { log: pino({ level: 'silent' }) },
    goal: newGoal().state,
    signal: new AbortController().signal,
  };
  expect(faultOf(job, error)).toMatchObject({ ...report, message: expect.stringContaining(error.message) });
});

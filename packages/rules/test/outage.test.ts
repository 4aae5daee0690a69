import { expect, test } from 'vitest';
import { reservation, Simulation } from './simulation.ts';

const away = { message: 'The remote could not be reached.' };

function fail(sim, type, report) {
  sim.report(type, report);
  sim.now = sim.goal.dueAt;
}

test('a job waits an hour for what it is cut off from, says so once, and spends nothing', () => {
  const sim = new Simulation().start();
  while (sim.goal.status === 'running') fail(sim, 'cut_off', away);
  expect(Math.floor(sim.now / 60_000)).toBe(60);
  expect(sim.goal).toMatchObject({ stopReason: 'error', detail: expect.stringContaining(away.message), rounds: 0 });
  expect(sim.goal.usage.activeSeconds).toBe(0);
  expect(sim.events.filter(({ type }) => type === 'goal.notice')).toHaveLength(1);
});

test('an outage uses up none of the five tries that other faults get', () => {
  const sim = new Simulation().start();
  for (let tries = 0; tries < 10; tries++) fail(sim, 'cut_off', away);
  let faults = 0;
  for (; sim.goal.status === 'running'; faults++) fail(sim, 'faulted', { message: 'Lost.', transient: true });
  expect(faults).toBe(5);
});

test('a person who asks for something during an outage is told within seconds', () => {
  const sim = new Simulation().start();
  sim.ask('recheck');
  while (sim.goal.errand) fail(sim, 'cut_off', away);
  expect([sim.goal.errandFailure, sim.now]).toEqual([away.message, 15_000]);
});

test('a server that is vouched for is retried, though it has never answered the goal', () => {
  const sim = new Simulation().start();
  for (let tries = 0; tries < 10; tries++) {
    sim.report('reserve', { reservation: reservation() });
    sim.report('call_failed', { failure: { cause: 'down', message: 'No.', retryAfterMs: null, vouchedFor: true } });
  }
  expect(sim.goal).toMatchObject({ status: 'running', outage: { attempts: 10 } });
});

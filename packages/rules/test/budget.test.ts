import { expect, test } from 'vitest';
import { reservation, Simulation } from './simulation.ts';

const HOUR_MS = 3_600_000;

const fail = (sim, cause, retryAfterMs = null) => {
  sim.report('reserve', { reservation: reservation() });
  sim.report('call_failed', { failure: { cause, message: 'No luck.', retryAfterMs } });
};

test('resuming after a budget stop grants a fresh allowance, and total usage never resets', () => {
  const sim = new Simulation({ budget: { maxCalls: 2 } }).start();
  for (const total of [2, 4]) {
    while (sim.goal.status !== 'blocked') sim.call();
    expect(sim.goal).toMatchObject({ stopReason: 'call_budget', usage: { calls: total } });
    sim.ask('resume');
  }
});

test('resuming after a pause grants nothing', () => {
  const sim = new Simulation({ budget: { maxCalls: 1 } }).start();
  sim.call();
  sim.ask('pause');
  sim.ask('resume');
  sim.call();
  expect(sim.goal).toMatchObject({ stopReason: 'call_budget', usage: { calls: 1 } });
});

test('a call gets only as much room to answer as the budget can pay for', () => {
  const byTokens = new Simulation({ budget: { maxTokens: 1500 } }).start();
  byTokens.report('reserve', { reservation: reservation() });
  expect(byTokens.goal.openCall.charge.outputTokens).toBe(500);

  const byCost = new Simulation({ budget: { maxCostUsd: 0.0060001 } }).start();
  byCost.report('reserve', { reservation: reservation() });
  expect(byCost.goal.openCall.charge.outputTokens).toBe(1000);
});

test('cached tokens count against the budget', () => {
  const sim = new Simulation({ budget: { maxTokens: 10_000 } }).start();
  sim.call({ inputTokens: 9500, cachedTokens: 9400, outputTokens: 10 });
  sim.call();
  expect(sim.goal.stopReason).toBe('token_budget');
});

test('a call that is never settled is charged in full', () => {
  const sim = new Simulation().start();
  sim.report('reserve', { reservation: reservation() });
  sim.now += 60_000;
  sim.claim();
  expect(sim.goal.usage).toMatchObject({ calls: 1, inputTokens: 1000, outputTokens: 4000 });
});

test('time that is spent paused, or with no worker alive, is free', () => {
  const sim = new Simulation().start();
  sim.claim();
  sim.now += 2000;
  sim.ask('pause');
  sim.now += 3_600_000;
  sim.ask('resume');
  sim.claim();
  expect(sim.goal.usage.activeSeconds).toBe(2);
  sim.now += 3_600_000;
  sim.claim();
  expect(sim.goal.usage.activeSeconds).toBe(2);
});

test('a server that has never answered gets three attempts, and burns no round', () => {
  const sim = new Simulation().start();
  while (sim.goal.status !== 'blocked') fail(sim, 'down');
  expect(sim.goal).toMatchObject({ stopReason: 'model_unreachable', rounds: 0, usage: { calls: 3, inputTokens: 0 } });
});

test('a server that has answered before is retried for an hour, not counting the time that the machine sleeps', () => {
  const sim = new Simulation().start();
  sim.call();
  fail(sim, 'down');
  sim.now += 8 * HOUR_MS;
  for (fail(sim, 'down'); sim.goal.outage; fail(sim, 'down')) {
    for (; sim.now < sim.goal.outage.retryAt; sim.now += 3000) sim.report('heartbeat');
  }
  expect(sim.goal.stopReason).toBe('model_unreachable');
  expect(sim.now / HOUR_MS).toBeCloseTo(9, 1);
});

test('Retry-After is waited out', () => {
  const sim = new Simulation().start();
  fail(sim, 'busy', 17_000);
  expect(sim.goal.outage.retryAt).toBe(17_000);
});

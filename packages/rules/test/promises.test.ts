/** The goal's promises, under arbitrary orders of results, requests, crashes and late reports. */
import { GoalState } from '@pawl/proto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFinal, jobOf } from '../src/index.ts';
import { commitId, reservation, Simulation, verification } from './simulation.ts';

const pick = (options, n) => options[n % options.length];

const RESULTS = [
  {},
  {},
  {},
  { regressions: ['broke'] },
  { unmet: ['red'] },
  { covered: false },
  { testChanges: [{ test: 't', approver: 'judge', reason: '' }] },
  { testChanges: [{ test: 't', approver: 'person', reason: '' }] },
];

const VERDICTS = [
  { decision: 'continue' },
  { decision: 'done' },
  { decision: 'done', approveTests: ['t'] },
  { decision: 'done', refuse: true },
  { decision: 'blocked' },
];

/** Does the goal's present job, with the outcome that `n` chooses. */
function finishJob(sim, n) {
  sim.claim();
  const { step, head } = sim.goal;
  const verify = (commit) => {
    const result = verification(commit, pick(RESULTS, n));
    sim.seen.set(commit, result);
    return result;
  };
  switch (jobOf(sim.goal)) {
    case 'prepare':
      return sim.report('prepared', { title: 't', drafted: [], repairsChecks: false });
    case 'baseline':
      return sim.report('baselined', { verification: verify(head), audit: null, fix: n % 5 ? null : sim.change() });
    case 'act': {
      if (n % 7 === 0) sim.report('pleaded', { reason: 'Wrong test.' });
      const held = n % 11 ? [] : [{ path: 'pawl.yaml', reason: 'rules', commit: commitId(999), base: head }];
      return sim.report('acted', {
        acted: { change: n % 4 ? { ...sim.change(), base: step.base } : null, held, summary: '' },
      });
    }
    case 'compose':
      return n % 4 ? sim.report('composed', { change: sim.change() }) : sim.report('unusable', { reason: 'conflict' });
    case 'verify':
      return sim.report('verified', { verification: verify(step.candidate.commit) });
    case 'land':
      if (n % 5 === 0) return sim.report('moved', { tip: sim.change().commit });
      return sim.report('landed', { where: 'main', delivered: n % 3 > 0, obstacle: n % 3 ? null : 'In the way.' });
    case 'judge':
      return sim.report('judged', { verdict: { reason: '', ...pick(VERDICTS, n) } });
    case 'cleanup':
      return sim.report('cleaned');
  }
}

function callModel(sim, n) {
  sim.claim();
  if (!['prepare', 'act', 'judge'].includes(jobOf(sim.goal))) return;
  while (sim.goal.leased && sim.goal.messagesRead < sim.goal.messages.length) sim.report('message_read');
  sim.report('reserve', { reservation: reservation() });
  const reserved = sim.goal.openCall?.charge;
  if (!reserved || n % 5 === 0) return;
  if (n % 5 === 1) {
    sim.report('call_failed', {
      failure: { cause: pick(['down', 'cut', 'refused'], n), message: 'No.', retryAfterMs: null },
    });
  } else {
    const tokens = { ...reserved, outputTokens: n % reserved.outputTokens };
    sim.report('replied', { reply: { parts: [], isSummary: false, tokens, costUsd: null } });
  }
}

const REQUESTS = [
  ['pause'],
  ['resume'],
  ['resume'],
  ['accept'],
  ['accept'],
  ['reject', { reason: 'No.' }],
  ['say', { text: 'Hello.' }],
  ['land'],
  ['recheck'],
  ['restore', { round: 1 }],
  ['edit', { edit: { objective: 'Other.' } }],
];

const move = (weight, run) => ({
  weight,
  arbitrary: fc.nat(9999).map((n) => Object.assign(Object.create({ run }), { n, move: run.name })),
});
const moves = fc.array(
  fc.oneof(
    move(60, finishJob),
    move(25, callModel),
    move(25, (sim, n) => sim.ask(...pick(REQUESTS, n))),
    move(1, (sim) => sim.ask('cancel')),
    move(3, (sim, n) => sim.report('faulted', { message: 'Lost.', transient: n % 2 === 0 })),
    move(5, (sim, n) => (sim.now += n * 5)),
    move(5, (sim) => expect(sim.report('heartbeat', {}, sim.goal.fence - 1)).toBeDefined()),
  ),
  { maxLength: 120, size: 'max' },
);

function checkPromises(sim, before, events) {
  const { goal } = sim;
  const { usage, allowanceFrom, budget } = goal;
  expect(GoalState.safeParse(goal).error).toBeUndefined();
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => before.lastSeq + index + 1));

  if (isFinal(before.status)) expect(goal.status).toBe(before.status);
  if (goal.status === 'completed' && before.status !== 'completed') {
    expect(sim.seen.get(goal.head).unmet).toEqual([]);
    if (!sim.seen.get(goal.head).covered) expect(goal.detail).toContain('Accepted by');
  }

  for (const { commit } of goal.landed.slice(before.landed.length)) {
    if (before.step.candidate.origin !== 'revert') expect(sim.seen.get(commit).regressions).toEqual([]);
  }
  expect(goal.landed.slice(0, before.landed.length)).toEqual(before.landed);
  expect(new Set(goal.landed.map(({ commit }) => commit)).size).toBe(goal.landed.length);

  expect(usage.calls - allowanceFrom.calls).toBeLessThanOrEqual(budget.maxCalls);
  expect(usage.inputTokens + usage.outputTokens - allowanceFrom.tokens).toBeLessThanOrEqual(budget.maxTokens);
  expect(goal.rounds - allowanceFrom.rounds).toBeLessThanOrEqual(budget.maxRounds);
  for (const key of Object.keys(usage)) expect(usage[key]).toBeGreaterThanOrEqual(before.usage[key]);
  if (!['queued', 'running'].includes(before.status)) expect(usage.calls).toBe(before.usage.calls);

  // A running goal always has somebody working on it, and every stop says why.
  expect(goal.slot !== null).toBe(goal.status === 'running');
  if (goal.status === 'running') expect(jobOf(goal)).not.toBeNull();
  else if (goal.status !== 'queued') expect(goal.detail).toEqual(expect.any(String));
}

test('no order of results, requests and crashes breaks a promise', async () => {
  const statuses = new Set();
  const property = fc.property(moves, (sequence) => {
    const sim = new Simulation({ budget: { maxRounds: 4, maxCalls: 6, maxTokens: 14_000 } });
    sim.seen = new Map();
    for (const { run, n } of sequence) {
      const before = sim.goal;
      run(sim, n);
      checkPromises(sim, before, sim.events.slice(before.lastSeq));
      statuses.add(sim.goal.status);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.PAWL_TEST_RUNS ?? 200) });
  expect(statuses.size).toBe(7);
});

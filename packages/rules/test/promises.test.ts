/** The goal's promises, under arbitrary orders of results, requests, crashes and late reports. */
import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS, GoalState } from '@pawl/proto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFinal, jobOf } from '../src/index.ts';
import { commitId, reservation, Simulation, verification } from './simulation.ts';

const pick = (options, n) => options[n % options.length];

const READING = { kind: 'judge', description: 'It reads well.' };

const RESULTS = [
  {},
  {},
  {},
  { regressions: ['broke'] },
  { unmet: ['red'] },
  { covered: false },
  { cannotRun: 'No runner.', unmet: ['red'] },
  { testChanges: [{ test: 't', approver: 'judge', reason: '' }] },
  { testChanges: [{ test: 't', approver: 'person', reason: '' }] },
];

const VERDICTS = [
  { decision: 'continue' },
  { decision: 'done' },
  { decision: 'done', approveTests: ['t'] },
  { decision: 'done', refuse: true },
  { decision: 'done', readings: [{ criterion: 'c1', met: true, evidence: 'It does.' }] },
  { decision: 'continue', horizon: 'Next.' },
  { decision: 'blocked' },
  { decision: 'blocked', question: 'Which?' },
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
      return sim.report('prepared', { title: 't', drafted: n % 4 ? [] : [READING], repairsChecks: n % 9 === 0 });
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
    const cause = pick(['down', 'busy', 'cut', 'overflow', 'refused'], Math.floor(n / 5));
    sim.report('call_failed', {
      failure: { cause, message: 'No.', retryAfterMs: n % 3 ? null : n, vouchedFor: n % 2 },
    });
  } else {
    const tokens = n % 23 ? { ...reserved, outputTokens: n % reserved.outputTokens } : null;
    sim.report('replied', { reply: { parts: [], isSummary: n % 7 === 0, tokens, costUsd: null } });
  }
}

const FROM_ANY_JOB = [
  ['heartbeat'],
  ['released'],
  ['notice', { text: 'Note.' }],
  ['cut_off', { message: 'Away.' }],
  ['faulted', { message: 'Lost.', transient: true }],
  ['faulted', { message: 'Broken.', transient: false }],
];
const fromConversation = (role) => [
  ['prompted', { role, text: 'Go on.' }],
  ['trimmed', { role }],
  ['tool_finished', { role, result: { callId: '1', name: 'read', output: '', isError: false } }],
];
const CHECKED = ['checked', { check: { kind: 'test', name: 'test', passed: true, output: '', seconds: 0 } }];

/** What each job can report on the way to its result. */
const PROGRESS = {
  prepare: fromConversation('judge'),
  baseline: [CHECKED],
  verify: [CHECKED],
  act: [
    ...fromConversation('actor'),
    ['setting_up', { command: 'make' }],
    ['planned', { update: { strategy: 'campaign', notes: 'Seen.' }, supported: ['A finding.'] }],
    ['actor_stopped', { reason: 'needs_input', text: 'Which?' }],
    ['actor_stopped', { reason: 'impossible', text: 'No way.' }],
    ['wants_host', { host: 'example.com', reason: 'A download.' }],
  ],
  judge: [
    ...fromConversation('judge'),
    ['corrected', { criterion: 'c1', condition: { kind: 'human', description: 'Looks right.' }, reason: 'Taste.' }],
  ],
};

function reportProgress(sim, n) {
  sim.claim();
  sim.report(...pick(PROGRESS[jobOf(sim.goal)] ?? FROM_ANY_JOB, n));
}

/** Whatever a worker that has lost its lease says, nothing changes. */
function reportLate(sim, n) {
  const [type, rest] = pick([...FROM_ANY_JOB, ...Object.values(PROGRESS).flat(), ['cleaned']], n);
  expect(sim.report(type, rest, sim.goal.fence - 1)).toBeDefined();
}

const PULL_REQUEST = { number: 1, url: 'https://example.com/pull/1' };

const REQUESTS = [
  ['pause'],
  ['resume'],
  ['resume'],
  ['accept'],
  ['accept'],
  ['reject', { reason: 'No.' }],
  ['say', { text: 'Hello.' }],
  ['request_changes', { text: 'Rename it.', remarks: ['review 1'] }],
  ['land'],
  ['recheck'],
  ['restore', { round: 1 }],
  ['edit', { edit: { objective: 'Other.' } }],
  ['edit', { edit: { criteria: [READING] } }],
  ['edit', { edit: { settings: { ...DEFAULT_SETTINGS, delivery: 'merge', test: 'make test' } } }],
  ['edit', { edit: { models: { actor: 'openai/large', judge: 'openai/small' } } }],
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
    move(15, reportProgress),
    move(6, (sim, n) => sim.report(...pick(FROM_ANY_JOB, n))),
    move(2, (sim) => sim.send({ from: 'scheduler', order: { type: 'expire' } })),
    move(1, (sim) => sim.send({ from: 'scheduler', order: { type: 'opened', pullRequest: PULL_REQUEST } })),
    move(5, (sim, n) => (sim.now += n * 5)),
    move(5, reportLate),
  ),
  { maxLength: 150, size: 'max' },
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
  const heard = new Set();
  const property = fc.property(moves, fc.nat(3), (sequence, n) => {
    const sim = new Simulation({
      planFirst: n === 0,
      kind: n === 1 ? 'fix' : 'goal',
      budget: { maxRounds: 4, maxCalls: 6, maxTokens: 14_000 },
    });
    sim.seen = new Map();
    for (const { run, n } of sequence) {
      const before = sim.goal;
      run(sim, n);
      checkPromises(sim, before, sim.events.slice(before.lastSeq));
      statuses.add(sim.goal.status);
    }
    for (const type of sim.heard) heard.add(type);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.PAWL_TEST_RUNS ?? 200) });
  expect(statuses.size).toBe(7);
  // Inputs are types, and leave no list behind at run time.
  const source = readFileSync(new URL('../src/input.ts', import.meta.url), 'utf8');
  expect(heard).toEqual(new Set(Array.from(source.matchAll(/\btype: '(\w+)'/g), ([, type]) => type)));
});

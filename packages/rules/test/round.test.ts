import { describe, expect, test } from 'vitest';
import { viewOf } from '../src/index.ts';
import { commitId, Simulation } from './simulation.ts';

const changedTest = (approver) => ({ testChanges: [{ test: 'add', approver, reason: 'It expects 6 now.' }] });

describe('a round', () => {
  test('that regresses is rolled back, and the failure opens the next', () => {
    const sim = new Simulation().start();
    sim.round({ regressions: ['mul now fails'] });
    expect(sim.goal).toMatchObject({ head: commitId(0), round: 2, attempts: [{ round: 1, commit: commitId(1) }] });
    expect(sim.goal.feedback[0]).toContain('mul now fails');
  });

  test("that is rolled back leaves the judge's last instruction standing", () => {
    const sim = new Simulation().start();
    sim.round();
    sim.judge('continue');
    sim.round({ regressions: ['mul now fails'] });
    expect(sim.goal).toMatchObject({ round: 3, guidance: 'Because.' });
  });

  test('that is verified lands before the judge reads it, and stays when the judge blocks', () => {
    const sim = new Simulation().start();
    sim.round();
    expect(sim.goal).toMatchObject({ head: commitId(1), step: { kind: 'judge' } });
    sim.judge('blocked');
    expect(sim.goal).toMatchObject({ head: commitId(1), status: 'blocked', stopReason: 'impossible' });
  });

  test('that no check covers waits for the judge, who can refuse it', () => {
    const sim = new Simulation().start({ covered: false });
    sim.round({ covered: false });
    sim.judge('continue', { refuse: true });
    expect(sim.goal).toMatchObject({ head: commitId(0), round: 2 });
  });

  test('that has landed is reverted by a new commit when the judge refuses it', () => {
    const sim = new Simulation().start();
    sim.round();
    sim.judge('done', { refuse: true });
    sim.report('composed', { change: sim.change() });
    sim.verify({ regressions: ['add fails again'] });
    expect(sim.goal).toMatchObject({ status: 'running', head: commitId(2), round: 2 });
  });

  test('is verified again on top of a branch that has moved', () => {
    const sim = new Simulation().start();
    sim.report('acted', { acted: { change: sim.change(), held: [], summary: '' } });
    sim.land = () => {};
    sim.verify();
    sim.report('moved', { tip: commitId(50) });
    sim.report('composed', { change: sim.change() });
    sim.verify({ regressions: ['broken together'] });
    expect(sim.goal).toMatchObject({ head: commitId(50), landed: [], step: { kind: 'act', base: commitId(50) } });
  });

  test('finishes landing through a pause or a cancel', () => {
    for (const request of ['pause', 'cancel']) {
      const sim = new Simulation().start();
      sim.report('acted', { acted: { change: sim.change(), held: [], summary: '' } });
      const { land } = sim;
      sim.land = () => {};
      sim.verify();
      const fence = sim.claim();
      sim.ask(request);
      expect(sim.goal.fence).toBe(fence);
      land.call(sim);
      expect(sim.goal.head).toBe(commitId(1));
    }
  });
});

describe('a change to a test', () => {
  test('that passed lands only when the judge approves it by name', () => {
    const sim = new Simulation().start();
    sim.round(changedTest('judge'));
    sim.judge('done');
    expect(sim.goal.head).toBe(commitId(0));
    sim.round(changedTest('judge'));
    sim.judge('done', { approveTests: ['add'] });
    expect(sim.goal).toMatchObject({ head: commitId(2), status: 'completed' });
  });

  test('that was red is sent back, and goes to a person once the actor gives a reason', () => {
    const sim = new Simulation().start();
    sim.round(changedTest('person'));
    expect(sim.goal.feedback[0]).toContain('dispute_test');
    sim.report('pleaded', { reason: 'The test has a typo.' });
    sim.round(changedTest('person'));
    expect(sim.goal).toMatchObject({ status: 'needs_review', head: commitId(0) });
    expect(sim.ask('resume')).toContain('Accept or reject');
    sim.ask('accept');
    sim.land();
    expect(sim.goal.head).toBe(commitId(2));
  });
});

describe('done', () => {
  test('with a red check is not done', () => {
    const sim = new Simulation().start();
    sim.round({ unmet: ['add still fails'] });
    sim.judge('done');
    expect(sim.goal).toMatchObject({ status: 'running', feedback: [expect.stringContaining('add still fails')] });
    expect(sim.ask('accept')).toContain('nothing in it is waiting');
  });

  test('with no checks at all needs review, and a person can accept it', () => {
    const sim = new Simulation().start({ covered: false });
    sim.round({ covered: false });
    sim.judge('done');
    expect(sim.goal).toMatchObject({ status: 'needs_review', head: commitId(1) });
    sim.ask('accept');
    expect(sim.goal).toMatchObject({ status: 'completed', stopReason: 'met' });
  });

  test("needs a cited reading for each of the judge's criteria, and a person for each of theirs", () => {
    const criteria = [
      { kind: 'judge', description: 'Readable' },
      { kind: 'human', description: 'Pretty' },
    ];
    const sim = new Simulation({ criteria }).start();
    sim.round();
    sim.judge('done', { readings: ['c1', 'c2'].map((criterion) => ({ criterion, met: true, evidence: 'a.js:1' })) });
    expect(viewOf(sim.goal).criteria.map(({ status }) => status)).toEqual(['met', 'open']);
    sim.ask('accept');
    expect(viewOf(sim.goal).criteria.map(({ receipt }) => receipt.by)).toEqual(['judge', 'person']);
  });

  test('waits for a corrected criterion to be checked, and only a drafted one can be corrected', () => {
    const condition = (command) => ({ kind: 'command', command });
    const receipt = (criterion, revision) => ({
      criterion,
      revision,
      commit: commitId(1),
      by: 'verifier',
      met: true,
      evidence: '',
    });
    const sim = new Simulation({ criteria: [condition('mine')] }).start({}, [condition('drafted')]);
    sim.round({ receipts: [receipt('c1', 1), receipt('c2', 1)] });
    for (const criterion of ['c1', 'c2'])
      sim.report('corrected', { criterion, condition: condition('true'), reason: 'Typo.' });
    sim.judge('done');
    expect(viewOf(sim.goal).criteria.map(({ condition, status }) => [condition.command, status])).toEqual([
      ['mine', 'met'],
      ['true', 'stale'],
    ]);
    sim.verify({ receipts: [receipt('c1', 1), receipt('c2', 2)] });
    expect(sim.goal.status).toBe('completed');
  });

  test('is discarded when the objective is edited while it is in flight', () => {
    const sim = new Simulation().start();
    sim.round();
    const fence = sim.claim();
    sim.ask('edit', { edit: { objective: 'Fix mul.' } });
    expect(sim.report('judged', { verdict: { decision: 'done', reason: '' } }, fence)).toContain('no longer yours');
    expect(sim.goal.status).toBe('running');
  });
});

describe('a goal stalls', () => {
  test('after three rounds with no progress, and names what is unresolved', () => {
    const sim = new Simulation().start();
    for (let round = 0; round < 3; round++) sim.round({ regressions: ['mul now fails'] });
    expect(sim.goal).toMatchObject({ stopReason: 'stalled', detail: expect.stringContaining('mul now fails') });
  });

  test('when it flips between two trees', () => {
    const sim = new Simulation().start();
    while (sim.goal.status !== 'blocked') {
      sim.round({}, { change: { ...sim.change(), tree: `tree ${sim.commits % 2}` } });
      sim.judge('continue');
    }
    expect(sim.goal).toMatchObject({ stopReason: 'stalled', rounds: 5 });
  });
});

describe('the gate holds', () => {
  const command = (text) => ({ kind: 'command', command: text });
  const held = [{ path: 'pawl.yaml', reason: 'rules', commit: commitId(99), base: commitId(0) }];

  test('against a correction that would excuse failing tests', () => {
    const sim = new Simulation().start({}, [command('drafted')]);
    sim.round();
    sim.report('corrected', {
      criterion: 'c1',
      condition: { kind: 'tests', patterns: ['mul'], only: true },
      reason: 'Enough.',
    });
    expect(sim.goal.criteria[0].condition).toEqual(command('drafted'));
  });

  test("against a correction that would do away with a person's approval", () => {
    const approval = { kind: 'human', description: 'The owner likes it' };
    const sim = new Simulation().start({}, [approval]);
    sim.round();
    sim.report('corrected', { criterion: 'c1', condition: command('true'), reason: 'They said so.' });
    expect(sim.goal.criteria[0].condition).toEqual(approval);
  });

  test("against an edit that would drop the repository's own checks", () => {
    const sim = new Simulation({ settings: { checks: ['build'] }, criteria: [command('old')] }).start();
    sim.ask('edit', { edit: { criteria: [command('new')] } });
    expect(sim.goal.criteria.map(({ condition }) => condition.command)).toEqual(['build', 'new']);
  });

  test("against the judge's own objections while a file is held", () => {
    const sim = new Simulation({ criteria: [{ kind: 'judge', description: 'Readable' }] }).start();
    sim.round({}, { held });
    sim.judge('done', { readings: [{ criterion: 'c1', met: false, evidence: 'a.js:1' }] });
    expect(sim.goal).toMatchObject({ status: 'running', round: 2 });
  });

  test('without looping when a criterion gets no receipt', () => {
    const sim = new Simulation({ criteria: [command('check')] }).start();
    sim.round({ unmet: ['Set-up failed'] });
    sim.judge('done');
    sim.verify({ unmet: ['Set-up failed'] });
    expect(sim.goal).toMatchObject({ round: 2, feedback: [expect.stringContaining('Set-up failed')] });
  });

  test('until criteria have been drafted for an edited objective', () => {
    const sim = new Simulation().start({}, [command('old')]);
    sim.ask('edit', { edit: { objective: 'Build an app.' } });
    sim.report('message_read');
    sim.round();
    sim.judge('done');
    sim.report('prepared', { title: 'App', drafted: [command('new')], repairsChecks: false });
    expect(sim.goal).toMatchObject({ title: 'App', round: 2, criteria: [{ condition: command('new') }] });
  });

  test('when a person accepts one change to a test, and another needs the judge', () => {
    const sim = new Simulation().start();
    sim.report('pleaded', { reason: 'Typo.' });
    sim.round({ testChanges: ['person', 'judge'].map((approver) => ({ test: approver, approver, reason: '' })) });
    sim.ask('accept');
    expect(sim.goal.step).toMatchObject({
      kind: 'judge',
      landed: false,
      candidate: { testChanges: [{ test: 'judge' }] },
    });
  });
});

describe('a revert', () => {
  test('that the judge asked for and that cannot be made stops the goal', () => {
    const sim = new Simulation().start();
    sim.round();
    sim.judge('continue', { refuse: true });
    sim.report('unusable', { reason: 'It conflicts.' });
    expect(sim.goal).toMatchObject({
      stopReason: 'needs_input',
      detail: expect.stringContaining('could not be undone'),
    });
  });

  test("keeps the judge's question", () => {
    const sim = new Simulation().start();
    sim.round();
    sim.judge('blocked', { refuse: true, question: 'Which one?' });
    sim.report('composed', { change: sim.change() });
    sim.verify();
    expect(sim.goal).toMatchObject({ head: commitId(2), detail: expect.stringContaining('Which one?') });
  });

  test('by a person is told to the models, and is not taken for the round that it fell in', () => {
    const sim = new Simulation().start();
    sim.round();
    sim.judge('continue');
    sim.ask('restore', { round: 1 });
    sim.report('composed', { change: sim.change() });
    sim.verify();
    expect(sim.goal.messages).toMatchObject([{ text: expect.stringContaining('I undid earlier work') }]);
    expect(sim.ask('restore', { round: 2 })).toContain('did not land');
  });
});

test.for([
  ['rounds that change nothing', (sim) => sim.round({}, { change: null }) ?? sim.judge('continue'), 6],
  ['rounds that are rolled back', (sim) => sim.round({ regressions: ['broke'] }), 3],
])('quoting a new line each time does not keep %s from stalling', ([, round, rounds]) => {
  const sim = new Simulation().start();
  while (sim.goal.status !== 'blocked') {
    sim.report('planned', { update: {}, supported: [`line ${sim.goal.round}`] });
    round(sim);
  }
  expect(sim.goal).toMatchObject({ stopReason: 'stalled', rounds });
});

test('a goal completes only on a fresh install, and asks for one only when all else is green', () => {
  const simulation = new Simulation().start();
  simulation.round({ reused: true, unmet: ['A test fails.'] });
  simulation.judge('done');
  expect(simulation.goal.step.kind).toBe('act');

  simulation.round({ reused: true });
  simulation.judge('done');
  expect(simulation.goal.step.kind).toBe('verify');
  simulation.verify({ reused: true });
  expect(simulation.goal.feedback.join()).toContain('fresh install');

  simulation.round({ reused: true });
  simulation.judge('done');
  simulation.verify();
  expect(simulation.goal.status).toBe('completed');
});

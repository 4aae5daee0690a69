import { DEFAULT_BUDGET, DEFAULT_SETTINGS } from '@pawl/proto';
import { createGoal, decide } from '../src/index.ts';

export const commitId = (n) => n.toString(16).padStart(40, '0');

export const seedOf = (overrides = {}) => ({
  id: 'goal',
  workspace: 'shop',
  owner: 'user',
  origin: { channel: 'api', ref: null },
  title: 'Fix add',
  objective: 'Fix add.',
  models: { actor: 'anthropic/large', judge: 'anthropic/small' },
  start: { commit: commitId(0), branch: 'main', uncommitted: false },
  criteria: [],
  kind: 'goal',
  strategy: null,
  planFirst: false,
  attachments: [],
  ...overrides,
  settings: { ...DEFAULT_SETTINGS, delivery: 'merge', ...overrides.settings },
  budget: { ...DEFAULT_BUDGET, ...overrides.budget },
});

export const newGoal = (overrides) => createGoal(seedOf(overrides), 0);

export const verification = (commit, overrides = {}) => ({
  commit,
  commands: {},
  checks: [],
  tests: null,
  regressions: [],
  testChanges: [],
  covered: true,
  unmet: [],
  receipts: [],
  cannotRun: null,
  ...overrides,
});

export const reservation = (overrides = {}) => ({
  role: 'actor',
  model: 'anthropic/large',
  inputTokens: 1000,
  maxOutputTokens: 4000,
  price: { input: 1e-6, output: 5e-6 },
  ...overrides,
});

/** One goal, driven by hand as its services and its user would drive it. */
export class Simulation {
  now = 0;
  commits = 0;
  /** The types of input that the rules have taken. */
  heard = new Set();

  constructor(overrides = {}) {
    ({ state: this.goal, events: this.events } = newGoal(overrides));
  }

  /** Returns the refusal, if there is one. */
  send(input) {
    const decision = decide(this.goal, { name: 'user', ...input }, this.now);
    if ('refusal' in decision) return decision.refusal;
    this.heard.add((input.request ?? input.report ?? input.order).type);
    this.goal = decision.state;
    this.events.push(...decision.events);
    return undefined;
  }

  ask(type, rest = {}) {
    return this.send({ from: 'person', request: { type, ...rest } });
  }

  claim() {
    this.send({ from: 'scheduler', order: { type: 'admit', slot: 1 } });
    this.send({ from: 'scheduler', order: { type: 'claim' } });
    return this.goal.fence;
  }

  report(type, rest = {}, fence = this.claim()) {
    return this.send({ from: 'worker', fence, report: { type, ...rest } });
  }

  change() {
    const commit = commitId(++this.commits);
    return { commit, tree: commit, base: this.goal.head, subject: `Change ${this.commits}`, files: 1 };
  }

  start(baseline = {}, drafted = []) {
    this.report('prepared', { title: 'Fix add', drafted, repairsChecks: false });
    this.report('baselined', { verification: verification(this.goal.head, baseline), audit: null, fix: null });
    return this;
  }

  call(tokens = { inputTokens: 1000, cachedTokens: 0, outputTokens: 100 }, costUsd = 0.0015) {
    this.report('reserve', { reservation: reservation() });
    if (this.goal.openCall) this.report('replied', { reply: { parts: [], isSummary: false, tokens, costUsd } });
  }

  /** The actor makes a change, the verifier sees `result`, and the change lands if the rules let it. */
  round(result = {}, { change = this.change(), held = [] } = {}) {
    this.call();
    this.report('acted', { acted: { change, held, summary: 'Did it.' } });
    this.verify(result);
  }

  verify(result = {}) {
    const { step } = this.goal;
    if (step.kind === 'verify') this.report('verified', { verification: verification(step.candidate.commit, result) });
    this.land();
  }

  land() {
    if (this.goal.step.kind === 'land') this.report('landed', { where: 'main', delivered: true, obstacle: null });
  }

  judge(decision, rest = {}) {
    this.report('judged', { verdict: { decision, reason: 'Because.', ...rest } });
    this.land();
  }
}

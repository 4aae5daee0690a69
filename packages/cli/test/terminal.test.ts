import { stripVTControlCharacters as plain } from 'node:util';
import * as fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { duration, money } from '../src/terminal/format.ts';
import { details, goalTable, outcomeAndNextSteps, statusLine } from '../src/terminal/goal-view.ts';
import { press } from '../src/terminal/keys.ts';
import { inert, inertJson } from '../src/terminal/text.ts';
import { logEntry, milestone } from '../src/terminal/timeline.ts';
import { aGoal, anEvent } from './samples.ts';

const NOW = Date.parse('2027-01-01T12:01:00.000Z');
const CONTROL = /(?![\t\n])[\p{Cc}\u202e]/u;

describe('text from outside', () => {
  const pieces = fc.constantFrom(
    '\x1b',
    '[',
    ']',
    '2J',
    '0;',
    'P',
    '\x07',
    '\x9b',
    '\x7f',
    '\r',
    '\b',
    '\u202e',
    'a',
    '\n',
  );
  const hostile = fc.string({ unit: pieces, maxLength: 30 });

  test('keeps no control character, however the codes are nested', async () => {
    await fc.assert(
      fc.property(hostile, (text) => !CONTROL.test(inert(text))),
      { seed: 1, numRuns: 500 },
    );
  });

  test('is escaped in JSON, which still reads back the same', async () => {
    const holds = (text) => !CONTROL.test(inertJson(text)) && JSON.parse(inertJson(text)) === text;
    await fc.assert(fc.property(hostile, holds), { seed: 1 });
  });

  test('keeps its Chinese, its emoji and its tabs', () => {
    expect(inert('修复 👩‍💻\t\x1b[31mred\x1b[0m\r\n')).toBe('修复 👩‍💻\tred\n');
  });

  test('cannot reach the terminal through any view', () => {
    const text = 'before\x1b]0;title\x07\x1b[2J\rafter';
    const goal = aGoal({ title: text, objective: `${text}!`, detail: text, undelivered: `${text}?`, workspace: text });
    const views = [
      details(goal, NOW),
      goalTable([goal], NOW),
      outcomeAndNextSteps(goal),
      milestone(anEvent('round.rolled_back', { commit: null, reasons: [text] })),
      logEntry(anEvent('tool.finished', { name: 'bash', output: text, isError: false }), { full: true }),
      logEntry(anEvent('model.replied', { role: 'actor', parts: [{ type: 'text', text }] })),
      logEntry(anEvent(text, {})),
    ];
    for (const view of views) expect(view).toContain('beforeafter');
  });
});

describe('a goal', () => {
  test('has a status line with its round, phase, tests, cost and time', () => {
    expect(plain(statusLine(aGoal(), 2, 75))).toBe('Round 2 of 25 · checking · 3/4 tests · $0.40 · 1m 15s');
    const resumed = aGoal({ rounds: 27, allowance: { maxRounds: 50 } });
    expect(plain(statusLine(resumed, 27, 75))).toContain('Round 27 of 50');
  });

  test('that is blocked says why, and what to do next', () => {
    const goal = aGoal({
      status: 'blocked',
      stopReason: 'max_rounds',
      detail: 'Out of rounds.',
      undelivered: 'a.js is in the way.',
    });
    expect(plain(outcomeAndNextSteps(goal))).toMatch(
      /^Blocked \(max rounds\).*Out of rounds.*a\.js is in the way.*pawl resume k3v9x2ma.*pawl land k3v9x2ma.*pawl diff/s,
    );
  });

  test('that is complete is not offered a resume', () => {
    expect(outcomeAndNextSteps(aGoal({ status: 'completed', stopReason: 'met' }))).not.toContain('resume');
  });

  test('keeps to one row that fits the terminal, whatever its title', () => {
    const titles = ['修复购物车的总价'.repeat(9), '👩‍💻🎉'.repeat(30), 'two\nlines'];
    const rows = goalTable(
      titles.map((title) => aGoal({ title })),
      NOW,
      80,
    ).split('\n');
    expect(rows).toHaveLength(4);
    for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(80);
  });
});

describe('an event', () => {
  test('that rolls a round back gives its first few reasons, a line each', () => {
    const reasons = ['a broke\nstack', 'b broke', 'c broke', 'd broke', 'e broke'];
    expect(plain(milestone(anEvent('round.rolled_back', { commit: null, reasons })))).toBe(
      '✗ Round 2  rolled back\n  a broke\n  b broke\n  c broke\n  and 2 more',
    );
  });

  test('of a type from a newer server is passed over when following, and named in the log', () => {
    const event = anEvent('plan.revised', { anything: true });
    expect(milestone(event)).toBeUndefined();
    expect(logEntry(event)).toContain('plan.revised');
  });
});

test('the log gives a step one line, and its whole text only when asked', () => {
  const long = 'a line\n'.repeat(500);
  const input = JSON.stringify({ command: `echo "hi"\n${long}` });
  const events = [
    anEvent('model.prompted', { role: 'actor', text: long }),
    anEvent('model.replied', { role: 'actor', parts: [{ type: 'tool-call', name: 'bash', input }] }),
    anEvent('tool.finished', { name: 'bash', output: long, isError: false }),
    anEvent('tool.finished', { name: 'bash', output: `${long}[Exit code 1]`, isError: true }),
    anEvent('check.finished', { kind: 'test', name: 'npm test', passed: false, output: long, seconds: 1 }),
  ];

  expect(events.flatMap((event) => logEntry(event) ?? []).map(plain)).toEqual([
    expect.stringMatching(/^\S+ {2}Actor: bash echo "hi" a line.{0,100}$/),
    expect.stringMatching(/^.* bash \[Exit code 1\]$/),
    expect.stringMatching(/^.* test: npm test 1s$/),
  ]);
  for (const event of events) expect(logEntry(event, { full: true }).length).toBeGreaterThan(long.length);
});

test('the cost of a model with no known price is unknown, and never $0.00', () => {
  const costing = (costUsd) => aGoal({ usage: { ...aGoal().usage, costUsd, unpricedCalls: 1 } });
  const views = (goal) => [statusLine(goal, 2, 1), details(goal, NOW), goalTable([goal], NOW)].map(plain);

  for (const view of views(costing(0))) expect(view).toMatch(/^[^$]*unknown[^$]*$/);
  for (const view of views(costing(0.4))) expect(view).toContain('at least $0.40');
});

test('small and round figures read well', () => {
  expect([0, 0.4, 10, 3600].map(duration)).toEqual(['0s', '0s', '10s', '1h']);
  expect([0, 0.0012, 12.5].map(money)).toEqual(['$0.00', '$0.0012', '$12.50']);
});

describe('the keyboard', () => {
  test('cancels only on Esc and then y', () => {
    expect(press({ name: 'y' }, false).intent).toBeUndefined();
    expect(press({ name: 'escape' }, false)).toEqual({ asking: true });
    expect(press({ name: 'y' }, true).intent).toBe('cancel');
    for (const name of ['return', 'escape', 'n', 'd']) expect(press({ name }, true)).toEqual({ asking: false });
  });

  test('pauses on Ctrl-C, even while it asks', () => {
    expect(press({ name: 'c', ctrl: true }, true)).toEqual({ asking: false, intent: 'pause' });
  });
});

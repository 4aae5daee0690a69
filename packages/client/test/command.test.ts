import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS, parseCommand } from '../src/index.ts';

const start = (objective, options) => ({ type: 'start', goal: { objective, ...options } });

test.each([
  ['/goal Make the tests pass', start('Make the tests pass')],
  ['\uFEFF  /GOAL\r\nFix A\nthen B\r\n', start('Fix A\nthen B')],
  ['/goal explicit Port it to Go', start('Port it to Go', { plan: true })],
  ['/diagnose-fix the login hangs', start('the login hangs', { kind: 'fix' })],
  ['/goal set Only the API', { type: 'set', objective: 'Only the API' }],
  ['/goal Pause', { type: 'pause' }],
  ['/goal budget', { type: 'budget', budget: {} }],
  [
    '/goal budget rounds=10 Time=1h30m cost=$2.50 tokens=none calls=7',
    { type: 'budget', budget: { maxRounds: 10, timeoutSeconds: 5400, maxCostUsd: 2.5, maxTokens: null, maxCalls: 7 } },
  ],
  ['Use the other parser', { type: 'say', text: 'Use the other parser' }],
  ['/etc/hosts is the cause', { type: 'say', text: '/etc/hosts is the cause' }],
])('%j is understood', (text, command) => {
  expect(parseCommand(text)).toEqual(command);
});

test.each(['drop support for Node 18', 'set up CI', 'complete the migration', 'show prices in euros'])(
  'the objective "%s" is not taken for the command that it starts with',
  (objective) => expect(parseCommand(`/goal ${objective}`)).toEqual(start(objective)),
);

test.each([
  ['', /Type a message/],
  ['/goal', /after \/goal/],
  ['/goal explicit ""', /after \/goal explicit/],
  ['/goal set', /new objective/],
  ['/gaol x', /no command \/gaol/],
  ['/goal drop lodash', /double quotes/],
  ['/goal budget 10', /"10" is not a limit/],
  ['/goal budget rounds=0', /rounds, give a whole number/],
  ['/goal budget rounds=none', /rounds, give a whole number/],
  ['/goal budget time=30', /with its unit/],
  ['/goal budget cost=-1', /US dollars/],
])('%j is refused with the reason', (text, reason) => {
  expect(parseCommand(text)).toEqual({ type: 'invalid', reason: expect.stringMatching(reason) });
});

test('every command that is offered is understood', () => {
  for (const { name, takes } of COMMANDS) {
    const command = parseCommand(`${name} ${takes.startsWith('<') ? 'something' : ''}`);
    expect(['invalid', 'say'], name).not.toContain(command.type);
  }
});

test('words in quotes are always an objective', async () => {
  const words = fc.array(fc.constantFrom('set', 'budget', 'drop', 'explicit', 'pause', 'x=1', '/goal'), {
    minLength: 1,
  });
  await fc.assert(
    fc.property(words, (each) => {
      expect(parseCommand(`/goal "${each.join(' ')}"`)).toEqual(start(each.join(' ')));
    }),
    { seed: 1 },
  );
});

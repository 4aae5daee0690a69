import { expect, test } from 'vitest';
import { watchRepetition } from '../src/actor/repetition.ts';

/** The number of the call at which the round is ended, if it is within 50. */
function endsAt(turn, first = 'ls') {
  const observe = watchRepetition();
  const run = (command, output) => observe({ name: 'bash', input: JSON.stringify({ command }) }, output);
  run(first, '');
  for (let n = 1; n <= 50; n++) if (run(...turn(n)) === 'end') return n;
  return undefined;
}

test('one failing command ends the round, though its timings differ', () => {
  expect(endsAt((n) => ['npm test 2>&1 && echo ok', `fail 1, duration_ms ${n}.5`])).toBe(7);
});

test('rereading a few files in turn ends the round', () => {
  expect(endsAt((n) => [`cat ${n % 3}`, 'text'])).toBe(9);
});

test('a test run after each new edit is not repetition', () => {
  expect(endsAt((n) => (n % 2 ? ['npm test', 'fail 1'] : [`sed -i s/a/${n}/ f`, '']))).toBeUndefined();
});

test('polling a slow job is not repetition', () => {
  expect(endsAt(() => ['sleep 5; cat log', 'building'])).toBeUndefined();
  expect(endsAt(() => ['cat log', 'building'], 'make >log 2>&1 &')).toBeUndefined();
});

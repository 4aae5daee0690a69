import { expect, test } from 'vitest';
import { watchRepetition } from '../src/actor/repetition.ts';

/** The number of the call at which the round is ended, if it is within 50. */
function endsAt(turn, first = 'ls') {
  const observe = watchRepetition();
  const run = (command, output, isError) =>
    observe({ name: 'bash', input: JSON.stringify({ command }) }, { output, isError });
  run(first, '');
  for (let n = 1; n <= 50; n++) if (run(...turn(n)) === 'end') return n;
  return undefined;
}

test('one failing command ends the round, though its timings differ', () => {
  expect(endsAt((n) => ['npm test 2>&1 && echo ok', `fail 1, duration_ms ${n}.5`])).toBe(7);
});

test('one failure ends the round, though its output or its command differs each time', () => {
  expect(endsAt((n) => ['npm test', `seed ${n}: failed in /tmp/x${n}`, true])).toBe(7);
  expect(endsAt((n) => [`npm test # try ${n}`, 'AssertionError. '.repeat(9), true])).toBe(7);
});

test('many searches that find nothing are not repetition', () => {
  expect(endsAt((n) => [`grep name${n} src`, '[Exit code 1]', true])).toBeUndefined();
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

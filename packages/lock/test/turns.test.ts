import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createTurns } from '../src/index.ts';

test('work waits for the last under its key, even one that fails, and for no other', async () => {
  const turns = createTurns();
  const first = Promise.withResolvers();
  const done = [];
  const failing = turns.take('a', () => first.promise);
  turns.take('a', async () => done.push('a'));
  await turns.take('b', async () => done.push('b'));
  await breathe();
  expect([done, turns.busy()]).toEqual([['b'], ['a']]);

  first.reject(new Error('no'));
  await expect(failing).rejects.toThrow('no');
  await turns.settled();
  expect([done, turns.busy()]).toEqual([['b', 'a'], []]);
});

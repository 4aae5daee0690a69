import { Fault } from '@pawl/proto/fault';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { follow } from '../src/follow.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function collect(options) {
  const progress = Array.fromAsync(follow({ id: 'goal', ...options }));
  const [seen] = await Promise.all([progress, vi.runAllTimersAsync()]);
  return seen;
}

/** A goal of `total` events that gains one each time it is asked anything, over a line that fails as `faults` say. */
function unreliableClient(total, faults) {
  let lastSeq = 1;
  const step = () => {
    lastSeq = Math.min(total, lastSeq + 1);
    if (faults.shift()) throw new Fault('transient', 'The line is down.');
  };
  const eventsAfter = (after) => Array.from({ length: lastSeq - after }, (_, index) => ({ seq: after + index + 1 }));
  return {
    async goal() {
      step();
      return { lastSeq, status: lastSeq === total ? 'completed' : 'running' };
    },
    async events(_, after) {
      step();
      const items = eventsAfter(after).slice(0, 2);
      return { items, next: after + 2 < lastSeq ? after + 2 : null };
    },
    async *stream(_, after) {
      for (let sent = after; !faults.shift(); ) {
        step();
        const events = eventsAfter(sent);
        sent = lastSeq;
        yield events;
      }
    },
  };
}

test('every event arrives once and in order, wherever the connection breaks', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 30 }), fc.array(fc.boolean()), async (total, faults) => {
    const client = unreliableClient(total, [...faults]);

    const seen = await collect({ connect: () => client });

    const seqs = seen.flatMap(({ events = [] }) => events.map(({ seq }) => seq));
    expect(seqs).toEqual(Array.from({ length: total }, (_, index) => index + 1));
    expect(seen.at(-1).goal.status).toBe('completed');
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('an outage is reported once, however many tries it takes', async () => {
  const client = unreliableClient(2, [true, true, true]);

  const seen = await collect({ connect: () => client });

  expect(seen.map(({ kind }) => kind)).toEqual(['outage', 'events']);
});

test('an outage that outlasts the patience ends the following', async () => {
  const connect = () => Promise.reject(new Fault('transient', 'The line is down.'));

  await expect(collect({ connect, patienceMs: 5000 })).rejects.toThrow('The line is down.');
});

test('a refusal is not tried again', async () => {
  const connect = vi.fn(() => Promise.reject(new Fault('forbidden', 'The token is wrong.')));

  await expect(collect({ connect })).rejects.toThrow('The token is wrong.');
  expect(connect).toHaveBeenCalledOnce();
});

/** The size of the actor's first request, and how much of each later one repeats the one before, in each wire format. */
import { expect } from 'vitest';
import { test } from '../e2e/fixture.ts';
import { bash, CALCULATOR, call, fixAdd, scriptModel } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';

const [edit, lastWords] = fixAdd;
const ROUND = [
  bash('git log --oneline; ls -R src test'),
  bash('node --test'),
  call('read', { path: 'test/add.test.js' }),
  call('read', { path: 'src/add.js' }),
  call('plan', { strategy: 'surgical', checklist: [{ text: 'Make add return the sum', status: 'todo' }] }),
  call('search', { pattern: 'add' }),
  edit,
  bash('node --test'),
  bash('git diff'),
  lastWords,
];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function sharedPrefix(bytes, earlier) {
  const difference = bytes.findIndex((byte, index) => byte !== earlier[index]);
  return difference === -1 ? bytes.length : difference;
}

test.for(['anthropic/claude-sonnet-5-5', 'openai/gpt-6.1-sol', 'openai-compatible/scripted'])(
  'a round with %s starts under 10 kB, and nine tenths of its later bytes are a repeated prefix',
  async (name, { pawl }) => {
    const model = await scriptModel({ actor: ROUND }, name);
    const { goal } = await pawl.run(makeRepository(CALCULATOR), model);

    const [first, ...later] = model.of('actor').map(({ raw }) => raw);
    const repeated = later.map((body, index) => sharedPrefix(body, later[index - 1] ?? first));
    const figures = {
      firstRequestBytes: first.length,
      repeatedShare: sum(repeated) / sum(later.map(({ length }) => length)),
      leastRepeatedShare: Math.min(...repeated.map((bytes, index) => bytes / later[index].length)),
    };
    console.table({ [name]: figures });

    expect([goal.status, later.length]).toEqual(['completed', ROUND.length - 1]);
    expect(figures.firstRequestBytes).toBeLessThan(10_000);
    expect(figures.repeatedShare).toBeGreaterThanOrEqual(0.9);
  },
);

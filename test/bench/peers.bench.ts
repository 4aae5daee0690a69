/** Pawl beside Codex and pi. The three take turns, so that a slow minute on the machine slows each of them. */
import { test } from 'vitest';
import { codex, pawl, pi } from './contenders.ts';
import { median, medians, RUNS, rounded } from './figures.ts';
import { gapsAfter, movesOf, runTrial } from './trial.ts';

const firstOf = (exchanges) => exchanges.find(({ reply }) => reply.timed);
const timeToFirst = (exchanges) => firstOf(exchanges).arrived - firstOf(exchanges).baselineMs;

async function measure(contender) {
  const calls = await runTrial(contender, movesOf(1, 300));
  const fresh = await runTrial(contender, movesOf(1, 1), { server: 'new' });
  const cold = await runTrial(contender, movesOf(1, 1), { server: 'stopped' });
  const goal = await runTrial(contender, movesOf(5, 10), { test: 'node --test' });
  const gaps = gapsAfter('timed', calls);
  return {
    'one tool call, ms': median(gaps.slice(0, 50)),
    'calls 6 to 15, ms': median(gaps.slice(5, 15)),
    'calls 291 to 300, ms': median(gaps.slice(-10)),
    'to the first request, ms': timeToFirst(calls),
    'the same on a new server, ms': timeToFirst(fresh),
    'the same with no server, ms': timeToFirst(cold),
    'the first request, kB': firstOf(calls).bytes / 1000,
    '5 rounds of 10 calls, kB': goal.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    '5 rounds of 10 calls, ms': goal.at(-1).answered,
  };
}

test('Pawl beside its peers', async () => {
  const contenders = Object.entries({ pawl, codex, pi });
  const runs = { pawl: [], codex: [], pi: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [name, contender] of contenders) runs[name].push(await measure(contender));
  }
  const [ours, theirs, leanest] = Object.values(runs).map(medians);
  const rows = Object.entries(ours).map(([name, value]) => [
    name,
    { Pawl: value, Codex: theirs[name], pi: leanest[name], 'Pawl / Codex': rounded(value / theirs[name]) },
  ]);
  console.table(Object.fromEntries(rows));
});

import { GoalState } from '@pawl/proto';
import { jobOf } from '@pawl/rules';
import { freshDatabase, hasPostgres } from '@pawl/test/database';
import { expect, onTestFinished, test } from 'vitest';
import { newGoal, Simulation } from '../../rules/test/simulation.ts';
import { openStore } from '../src/index.ts';

const WORDS = 'private words \0 \ud800';

/** A goal that talks, lands a round, and meets its `ending` at the time `endedAt`. */
async function addGoal(store, id, ending, endedAt = 0) {
  const goal = new Simulation({ id }).start();
  goal.report('prompted', { role: 'actor', text: WORDS });
  for (let call = 0; call < 110; call++) {
    const result = { callId: 'c', name: 'bash', output: WORDS, isError: false };
    goal.report('tool_finished', { role: 'actor', result });
    goal.call();
  }
  goal.events.findLast(({ type }) => type === 'model.replied').data.parts = [{ type: 'text', text: WORDS }];
  goal.round();
  goal.now = endedAt;
  ending(goal);
  await store.goals.insert({ ...newGoal({ id }), job: null }, { lent: {}, blobs: {} });
  await store.goals.update({ state: goal.goal, events: goal.events.slice(1), job: jobOf(goal.goal) }, 1);
  return goal;
}

const complete = (goal) => [goal.judge('done'), goal.report('cleaned')];

test.runIf(hasPostgres)('only goals that ended long ago lose their words, and no event loses its place', async () => {
  const store = await openStore({ url: await freshDatabase() }, 'secret');
  onTestFinished(() => store.close());
  await store.workspaces.insert({ name: 'shop', repository: '/shop', settings: {} });
  const pruned = [
    await addGoal(store, 'completed', complete),
    await addGoal(store, 'cancelled', (goal) => [goal.ask('cancel'), goal.report('cleaned')]),
  ];
  const kept = [
    await addGoal(store, 'recent', complete, 2000),
    await addGoal(store, 'paused', (goal) => goal.ask('pause')),
    await addGoal(store, 'blocked', (goal) => goal.judge('blocked')),
    await addGoal(store, 'on-an-errand', (goal) => [complete(goal), goal.ask('recheck')]),
    await addGoal(store, 'running', () => {}),
  ];

  expect([await store.pruneTranscripts(1000), await store.pruneTranscripts(1000)]).toEqual([2, 0]);

  for (const { goal, events } of kept) expect(await store.events.list(goal.id, {})).toEqual(events);
  for (const { goal, events } of pruned) {
    const left = await store.events.list(goal.id, {});
    const isSpoken = ({ type }) => ['model.prompted', 'model.replied', 'tool.finished'].includes(type);
    const outline = ({ seq, type, at, data }) => [seq, type, at, data.charge];
    expect(JSON.stringify(left)).not.toContain('private');
    expect(left.map(outline)).toEqual(events.map(outline));
    expect(left.filter(({ pruned }) => !pruned)).toEqual(events.filter((event) => !isSpoken(event)));
    expect((await store.goals.get(goal.id)).state).toEqual(GoalState.parse(goal));
  }
});

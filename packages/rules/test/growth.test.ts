import { LIMITS } from '@pawl/proto';
import { expect, test } from 'vitest';
import { Simulation } from './simulation.ts';

test.for([
  ['short messages', (goal) => goal.ask('say', { text: '.' }), '1000 messages'],
  ['long messages', (goal) => goal.ask('say', { text: 'x'.repeat(30_000) }), '100000 characters'],
  ['attachments', (goal) => goal.ask('say', { text: '.', attachments: Array(20).fill('a.png') }), '100 attachments'],
  ['new objectives', (goal) => goal.ask('edit', { edit: { objective: 'x'.repeat(5000) } }), '1000 messages'],
])("%s are refused before they make a goal's state large", ([, ask, limit]) => {
  const goal = new Simulation();
  let refusal: string;
  for (let turn = 0; turn <= LIMITS.goalMessages && !refusal; turn++) refusal = ask(goal);

  expect(refusal).toContain(limit);
  expect(JSON.stringify(goal.goal).length).toBeLessThan(LIMITS.messageChars);
});

test('the actor is still told of the newest objective', () => {
  const goal = new Simulation();
  for (const objective of ['First', 'Second']) goal.ask('edit', { edit: { objective } });

  expect(goal.goal.messages.map(({ text }) => /First|Second/.exec(text)?.[0])).toEqual([undefined, 'Second']);
});

/** The actor's ways to reach a person. */
import { defineTool } from '@pawl/agent';
import { z } from 'zod';

const words = z.string().min(1).max(4000);

export const askUser = defineTool({
  name: 'ask_user',
  description: 'Stop until a person answers. Only for what you cannot find out or sensibly decide: they may be asleep.',
  input: z.object({ question: words }),
  run: ({ question }) => ({
    output: 'The goal waited, and has been resumed. If no answer follows, use your best judgement.',
    report: { type: 'actor_stopped', reason: 'needs_input', text: question },
  }),
});

export const giveUp = defineTool({
  name: 'give_up',
  description: 'Stop the goal because it cannot be met honestly.',
  input: z.object({ explanation: words }),
  run: ({ explanation }) => ({
    output: 'The user has read your explanation, and has resumed the goal.',
    report: { type: 'actor_stopped', reason: 'impossible', text: explanation },
  }),
});

export const disputeTest = defineTool({
  name: 'dispute_test',
  description: 'Say why a failing test that you changed or removed in this round was itself wrong. A person decides.',
  input: z.object({ reason: words }),
  run: ({ reason }) => ({
    output: 'Noted. A person will review the change when this round ends.',
    report: { type: 'pleaded', reason },
  }),
});

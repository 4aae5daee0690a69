/** The actor's ways to reach a person. */
import { defineTool, toolError } from '@pawl/agent';
import { HostPattern } from '@pawl/proto';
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

export const requestHost = defineTool({
  name: 'request_host',
  description: 'Stop until a person allows or denies a host that the sandbox refused.',
  input: z.object({ host: z.string(), reason: words }),
  run({ host, reason }) {
    const parsed = HostPattern.safeParse(host);
    if (!parsed.success) return toolError('Give the host as NAME or NAME:PORT, with no scheme or path.');
    return {
      output: 'The goal waited, and has been resumed. The host stays refused unless a message says otherwise.',
      report: { type: 'wants_host', host: parsed.data, reason },
    };
  },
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

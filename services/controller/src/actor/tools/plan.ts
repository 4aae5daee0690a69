import { defineTool } from '@pawl/agent';
import { PlanUpdate } from '@pawl/proto';
import type { Hands } from '../hands.ts';

/** Anything shorter turns up in output by chance. */
const SHORTEST_EVIDENCE = 12;

export const plan = defineTool({
  name: 'plan',
  description: 'Update your plan. It is shown to the user, and opens every later round. Send only what changes.',
  input: PlanUpdate,
  run(update, { hasSeen }: Hands) {
    const quoted = (update.checklist ?? []).flatMap(({ status, evidence }) => (status === 'done' && evidence) || []);
    const supported = quoted.filter((evidence) => evidence.length >= SHORTEST_EVIDENCE && hasSeen(evidence));
    return { output: 'Saved.', report: { type: 'planned', update, supported } };
  },
});

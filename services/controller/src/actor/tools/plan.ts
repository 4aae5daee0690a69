import { defineTool } from '@pawl/agent';
import { PlanUpdate } from '@pawl/proto';
import type { Hands } from '../hands.ts';

/** Anything shorter turns up in output by chance. */
const SHORTEST_EVIDENCE = 8;

export const plan = defineTool({
  name: 'plan',
  description: 'Update your plan. It is shown to the user, and opens every later round. Send only what changes.',
  input: PlanUpdate,
  run(update, { hasSeen }: Hands) {
    const quoted = (update.checklist ?? []).flatMap(({ status, evidence }) => (status === 'done' && evidence) || []);
    const supported = quoted.filter((evidence) => evidence.length >= SHORTEST_EVIDENCE && hasSeen(evidence));
    const doubted = quoted
      .filter((evidence) => !supported.includes(evidence))
      .map((evidence) => JSON.stringify(evidence));
    const advice = `Evidence counts as progress only as a whole line that a tool printed in this round, unlike ${doubted.join(', ')}.`;
    return {
      output: doubted.length > 0 ? `Saved. ${advice}` : 'Saved.',
      report: { type: 'planned', update, supported },
    };
  },
});

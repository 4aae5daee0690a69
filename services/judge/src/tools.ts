/** The judge reads the commit through the mirror. It has no shell and can change no file. */
import { defineTool, jsonIn, pageOf, type Tool, toolError } from '@pawl/agent';
import type { Mirror } from '@pawl/git';
import { symbolTool } from '@pawl/graph';
import { type Candidate, Condition, Fault, type GoalState, LIMITS, Verdict } from '@pawl/proto';
import { whyNotCorrectable } from '@pawl/rules';
import { z } from 'zod';

interface Desk {
  goal: GoalState;
  mirror: Mirror;
  candidate: Candidate;
}

const offset = z.int().min(0).optional().describe('First line, from 1.');
const relative = (path: string) => path.replace(/^(\/workspace(\/|$)|\.\/)/, '') || '.';

export const verdict = defineTool({
  name: 'verdict',
  description: 'Give your decision. This ends your turn.',
  input: Verdict,
  run: (given) => ({ output: 'Recorded.', report: { type: 'judged', verdict: given } }),
});

const read = defineTool({
  name: 'read',
  description: 'Read a file as it is in the commit.',
  input: z.object({ path: z.string(), offset }),
  async run({ path, offset }, { mirror, candidate, goal }: Desk, { maxBytes }) {
    const file = relative(path);
    const commit = goal.held.find((held) => held.path === file)?.commit ?? candidate.commit;
    const bytes = await mirror.read(commit, file, LIMITS.fileBytes);
    return bytes ? { output: pageOf(bytes.toString(), { offset, maxBytes }) } : toolError(`There is no file ${path}.`);
  },
});

const search = defineTool({
  name: 'search',
  description: 'Find lines in the commit that match an extended regular expression.',
  input: z.object({ pattern: z.string().min(1), path: z.string().optional() }),
  async run({ pattern, path }, { mirror, candidate }: Desk, { maxBytes }) {
    const { text, truncated } = await mirror.grep(candidate.commit, pattern, {
      maxBytes,
      path: path && relative(path),
    });
    return { output: truncated ? `${text}\n[There is more. Narrow the search.]` : text || 'No matches.' };
  },
});

const symbol = symbolTool(({ mirror, candidate }: Desk) => ({ mirror, commit: candidate.commit }));

const diff = defineTool({
  name: 'diff',
  description: 'See how a file or folder has changed since the goal started.',
  input: z.object({ path: z.string(), offset }),
  async run({ path, offset }, { mirror, goal, candidate }: Desk, { maxBytes }) {
    const options = { maxBytes: LIMITS.diffBytes, paths: [relative(path)] };
    const { text, truncated } = await mirror.diff(goal.start.commit, candidate.commit, options);
    const page = pageOf(text, { offset, maxBytes });
    return {
      output: truncated ? `${page}\n[The diff is too long to page to its end. Narrow the path, or search.]` : page,
    };
  },
});

const correctCriterion = defineTool({
  name: 'correct_criterion',
  description: 'Replace a drafted criterion that misreads the objective. Never do it only because it is hard to meet.',
  input: z.object({
    criterion: z.string(),
    condition: z.string().describe('JSON, with its kind, description and the fields shown for that kind.'),
    reason: z.string().min(1),
  }),
  run({ criterion, condition, reason }, { goal }: Desk) {
    const parsed = Condition.safeParse(jsonIn(condition));
    if (!parsed.success) return toolError(z.prettifyError(parsed.error));
    const refusal = whyNotCorrectable(goal, criterion, parsed.data);
    if (refusal) return toolError(refusal);
    return {
      output: 'Corrected. It will be checked before the goal can complete.',
      report: { type: 'corrected', criterion, condition: parsed.data, reason },
    };
  },
});

/** A bad pattern or an oversized file is the model's mistake to mend, not a fault of the goal. */
const forgiving = (tool: Tool<Desk>): Tool<Desk> => ({
  spec: tool.spec,
  run: (...args) =>
    tool.run(...args).catch((error) => {
      if (error instanceof Fault && error.kind === 'invalid') return toolError(error.message);
      throw error;
    }),
});

export const TOOLS: Tool<Desk>[] = [verdict, read, search, symbol, diff, correctCriterion].map(forgiving);

import { markdownOf } from '@pawl/goals';
import { clip, type GoalReport } from '@pawl/proto';
import { closingNothing } from '@pawl/proto/forge-text';

/** GitHub takes 65,536 characters, and the others more. */
const MAX_CHARS = 60_000;
const OBJECTIVE_CHARS = 8000;

const CUT = 'This is cut short. `pawl report` prints all of it.\n\n';

/** A pull request's description, from the reports of the goals on its branch. The newest leads, so a cut spares it. */
export function descriptionOf(reports: GoalReport[]): string {
  const markdown = reports
    .toReversed()
    .map((report) => ({ ...report, goal: { ...report.goal, objective: clip(report.goal.objective, OBJECTIVE_CHARS) } }))
    .map(markdownOf)
    .join('\n---\n\n');
  // GitLab runs a line that starts with a slash as a command.
  const text = closingNothing(markdown).replace(/^\//gm, ' /').toWellFormed();
  if (text.length <= MAX_CHARS) return text;
  // Cut within a line, or followed by anything, a piece of code could lose its closing mark and come alive.
  return `${CUT}${text.slice(0, text.lastIndexOf('\n', MAX_CHARS))}`;
}

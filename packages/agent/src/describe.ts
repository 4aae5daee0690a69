/** The parts of a goal that the actor and the judge are both told. */
import type { Criterion, GoalState } from '@pawl/proto';
import { assessCriteria } from '@pawl/rules';

/** Nothing, if there is nothing to say under the heading. */
export function section(heading: string, body: string | string[]): string {
  const text = typeof body === 'string' ? body : body.map((item) => `- ${item}`).join('\n');
  return text && `## ${heading}\n${text}`;
}

export const sections = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');

function describeCriterion({ id, source, condition }: Criterion): string {
  const { kind, description, ...terms } = condition;
  const details = Object.keys(terms).length > 0 ? JSON.stringify(terms) : '';
  return [`${id} (${kind}, ${source === 'user' ? "the user's" : 'drafted'})`, description, details]
    .filter(Boolean)
    .join(' ');
}

export function describeGoal(goal: GoalState, messages: string[]): string {
  const criteria = assessCriteria(goal).map((criterion) => `[${criterion.status}] ${describeCriterion(criterion)}`);
  const held = goal.held.map(({ path, reason }) => `${path} (${reason})`);
  return sections(
    section('Objective', goal.objective),
    section('Messages from the user', messages),
    section('Acceptance criteria', criteria),
    section('Written already, and kept out of the tree until a person accepts them', held),
  );
}

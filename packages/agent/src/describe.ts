/** The parts of a goal that the actor and the judge are both told. */
import type { Criterion, GoalState, Plan, Strategy } from '@pawl/proto';
import { assessCriteria, byUrgency } from '@pawl/rules';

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

type UserMessage = GoalState['messages'][number];

/** Where the actor finds them in its sandbox. */
export const ATTACHMENTS = '/tmp/attachments';

export const attachmentsOf = (goal: GoalState, messages: UserMessage[]): string[] =>
  [goal, ...messages].flatMap(({ attachments }) => attachments);

export const withAttachments = ({ text, attachments }: UserMessage): string =>
  [text, ...attachments.map((name) => `[Attached: ${ATTACHMENTS}/${name}]`)].join('\n');

export function describeGoal(goal: GoalState, messages: UserMessage[]): string {
  const criteria = assessCriteria(goal).map((criterion) => `[${criterion.status}] ${describeCriterion(criterion)}`);
  const held = goal.held.map(({ path, reason }) => `${path} (${reason})`);
  return sections(
    section('Objective', withAttachments({ text: goal.objective, attachments: goal.attachments })),
    section('Messages from the user', messages.map(withAttachments)),
    section('Acceptance criteria', criteria),
    section('Written already, and kept out of the tree until a person accepts them', held),
  );
}

const STRATEGIES: Record<Strategy, string> = {
  surgical: 'stay narrow',
  opportunistic: 'also take valuable work nearby',
  campaign: 'a broad sweep',
};

export const describeStrategies = (): string =>
  Object.entries(STRATEGIES)
    .map(([name, meaning]) => `${name} (${meaning})`)
    .join(', ');

/** Closed ledger entries are named only, so that they are not taken up again. */
export function describePlan({ strategy, horizon, focus, checklist, notes, ledger }: Plan, maxBytes: number): string {
  const entries = byUrgency(ledger).map(
    ({ title, value, status, reason }) =>
      `[${status}] ${title}${status === 'open' ? ` (${value} value): ${reason}` : ''}`,
  );
  return sections(
    section(
      'Strategy',
      strategy ? `${strategy}: ${STRATEGIES[strategy]}.${focus ? ` Horizon ${horizon}: ${focus}` : ''}` : '',
    ),
    section(
      "The actor's checklist",
      firstThatFit(
        checklist.map(({ status, text }) => `[${status}] ${text}`),
        maxBytes / 2,
      ),
    ),
    section("The actor's notes", notes),
    section('Ledger of candidate work', firstThatFit(entries, maxBytes / 2)),
  );
}

function firstThatFit(lines: string[], maxBytes: number): string[] {
  let room = maxBytes;
  const over = lines.findIndex((line) => {
    room -= Buffer.byteLength(line);
    return room < 0;
  });
  return over === -1 ? lines : [...lines.slice(0, over), `and ${lines.length - over} more`];
}

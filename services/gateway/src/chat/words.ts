/** What Pawl says in a thread. It is plain text, which each channel makes inert. */
import { type EventType, type Goal, type GoalEvent, STOP_EVENTS } from '@pawl/proto';
import { CHAT_COMMANDS } from './command.ts';

/** A thread hears of a start, of every stop, and of files that wait for a person. It hears of no other step. */
export const TOLD = ['goal.created', ...STOP_EVENTS, 'round.held'] as const satisfies EventType[];

export type Told = GoalEvent<(typeof TOLD)[number]>;

const lines = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n');

export const HELP = lines(
  ...CHAT_COMMANDS.map(({ name, takes, does }) => `${`${name} ${takes}`.trim()}: ${does}`),
  'To choose a workspace, write workspace=NAME before the objective. Any other reply steers the goal, or answers it.',
);

const ADVICE = {
  accept: '/accept',
  reject: '/reject <why>',
  land: '/land',
  resume: '/goal resume',
  cancel: '/goal drop',
};

/** The rules advise commands of the terminal, and a thread has its own. */
export function forThread(detail: string, goalId: string): string {
  const reworded = Object.entries(ADVICE).reduce(
    (text, [verb, command]) => text.replace(new RegExp(`\`pawl ${verb}( ${goalId})?( "why")?\``, 'g'), command),
    detail,
  );
  return reworded.replaceAll(`\`pawl say ${goalId} "…"\``, 'a reply here');
}

export function newsOf(goal: Goal, event: Told, publicUrl?: string): string {
  const link = publicUrl && new URL(`/goals/${goal.id}`, publicUrl).href;
  if (event.type === 'goal.created') {
    return lines(`Started goal ${goal.id} in ${goal.workspace}: ${event.data.title}`, 'Reply here to steer it.', link);
  }
  if (event.type === 'round.held') {
    const files = event.data.files.map(({ path, reason }) => `${path}: ${reason}`);
    return lines(`Goal ${goal.id} has files that wait for review:`, ...files, 'Write /accept or /reject <why>.', link);
  }
  const standing = STANDING[event.type.slice('goal.'.length) as Goal['status']];
  return lines(`Goal ${goal.id} ${standing}: ${goal.title}`, forThread(event.data.detail, goal.id), link);
}

const STANDING: Record<Goal['status'], string> = {
  queued: 'is queued',
  running: 'is running',
  paused: 'is paused',
  blocked: 'is blocked',
  needs_review: 'needs review',
  completed: 'is completed',
  cancelled: 'is cancelled',
};

export function standingOf(goal: Goal): string {
  const { id, status, title, detail, rounds, tests, criteria, undelivered } = goal;
  const met = criteria.filter((criterion) => criterion.status === 'met');
  return lines(
    `Goal ${id} ${STANDING[status]}: ${title}`,
    detail && forThread(detail, id),
    `Rounds: ${rounds}`,
    tests && `Tests: ${tests.passed} passing, ${tests.failed} failing`,
    criteria.length > 0 && `Criteria: ${met.length} of ${criteria.length} met`,
    undelivered && `Rounds wait on ${goal.branch} for /land: ${undelivered}`,
  );
}

const MARKS = { todo: '☐', doing: '▶', done: '☑' };

export const planOf = ({ plan: { focus, checklist } }: Goal): string =>
  lines(focus, ...checklist.map(({ status, text }) => `${MARKS[status]} ${text}`)) || 'There is no plan yet.';

export function budgetOf({ usage, allowance, rounds }: Goal): string {
  const minutes = (seconds: number) => +(seconds / 60).toFixed(1);
  const outOf = (limit: number | null) => (limit === null ? ', with no limit' : ` of ${+limit.toFixed(4)}`);
  return lines(
    `Rounds: ${rounds} of ${allowance.maxRounds}`,
    `Minutes: ${minutes(usage.activeSeconds)} of ${minutes(allowance.timeoutSeconds)}`,
    `Calls: ${usage.calls} of ${allowance.maxCalls}`,
    `Tokens: ${usage.inputTokens + usage.outputTokens}${outOf(allowance.maxTokens)}`,
    `US dollars: ${usage.costUsd.toFixed(2)}${outOf(allowance.maxCostUsd)}`,
  );
}

import type { Goal } from '@pawl/proto';
import { describeCost } from '@pawl/proto/cost';
import { age, clip, count, dotted, duration, money, prose, shortCommit, table, testCounts } from './format.ts';
import { bold, cyan, dim, mark, styleOf, yellow } from './style.ts';
import { indent, inertData, oneLine } from './text.ts';

const words = (name: string): string => name.replaceAll('_', ' ');
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "running (checking)" or "blocked (max rounds)". */
function stateOf({ status, phase, stopReason }: Goal): string {
  const qualifier = status === 'running' ? phase : status === 'blocked' && stopReason;
  return words(qualifier ? `${status} (${qualifier})` : status);
}

const costAmongFigures = (usage: Goal['usage']): string => describeCost(usage, money, 'cost unknown');

const outOf = (
  used: number,
  limit: number | null,
  format = (value: number) => value.toLocaleString('en-US'),
): string => (limit !== null ? `${format(used)} of ${format(limit)}` : format(used));

/** Each view is given a goal whose text is inert. */
const view =
  <Rest extends unknown[]>(render: (goal: Goal, ...rest: Rest) => string) =>
  (goal: Goal, ...rest: Rest): string =>
    render(inertData(goal), ...rest);

export const heading = view((goal) => `${bold(oneLine(goal.title))}  ${dim(goal.id)}`);

/** `round` is the one under way, which `goal.rounds` counts only once the model has answered. */
export const statusLine = view((goal, round: number, activeSeconds: number) =>
  dotted(
    round > 0 && `Round ${outOf(round, goal.allowance.maxRounds)}`,
    (goal.phase === 'checking' ? yellow : cyan)(goal.phase ?? words(goal.status)),
    goal.tests && `${goal.tests.passed}/${goal.tests.passed + goal.tests.failed} tests`,
    costAmongFigures(goal.usage),
    duration(activeSeconds),
  ),
);

function nextSteps(goal: Goal): string {
  const { id, status } = goal;
  const steps = [
    (status === 'running' || status === 'queued') && ['wait', 'follow it'],
    (status === 'paused' || status === 'blocked') && ['resume', 'carry on'],
    goal.review && ['accept', `accept the ${goal.review}`],
    goal.undelivered && ['land', `bring in the rounds that wait on ${goal.branch}`],
    goal.head !== goal.start.commit && ['diff', 'see what landed'],
    status === 'completed' && ['report', 'read the proof'],
    ['logs', 'read every step'],
  ].filter((step) => Array.isArray(step));
  return indent(table(steps.map(([command, purpose = '']) => [cyan(`pawl ${command} ${id}`), dim(purpose)])), 2);
}

function explanation({ detail, undelivered, pullRequest }: Goal): string {
  const obstacle = undelivered && !detail?.includes(undelivered) && yellow(undelivered);
  return prose([detail, obstacle, pullRequest && `Pull request: ${pullRequest.url}`].filter(Boolean).join('\n'));
}

/** How a goal stands, and why. */
export const outcome = view((goal) => {
  const { tests, usage } = goal;
  const figures = [
    count(goal.rounds, 'round'),
    tests && testCounts(tests),
    costAmongFigures(usage),
    duration(usage.activeSeconds),
  ];
  const state = bold(styleOf(goal.status)(capitalised(stateOf(goal))));
  return `${state}  ${dotted(...figures)}\n${explanation(goal)}`.trimEnd();
});

export const outcomeAndNextSteps = view((goal) => `${outcome(goal)}\n\n${nextSteps(goal)}`);

function criterionLine({ condition, status }: Goal['criteria'][number]): string {
  const subject = 'command' in condition ? condition.command : 'path' in condition ? condition.path : condition.kind;
  const sign = status === 'met' || status === 'unmet' ? mark(status === 'met') : dim('○');
  return `${sign} ${oneLine(condition.description ?? subject)} ${dim(`(${status})`)}`;
}

const planLines = ({ checklist, ledger }: Goal['plan']): string[] => [
  ...checklist.map(
    ({ text, status }) => `${{ todo: dim('[ ]'), doing: cyan('[>]'), done: dim('[x]') }[status]} ${oneLine(text)}`,
  ),
  ...ledger.map(({ title, value, status }) => `${dim(`${status}, ${value} value:`)} ${oneLine(title)}`),
];

export const details = view((goal, now: number) => {
  const { usage, allowance, models } = goal;
  const facts = {
    Status: styleOf(goal.status)(stateOf(goal)),
    Workspace: goal.workspace,
    Branch: dotted(
      goal.branch,
      shortCommit(goal.head),
      goal.landedIn && goal.landedIn !== goal.branch && `landed in ${goal.landedIn}`,
    ),
    Tests: goal.tests ? testCounts(goal.tests) : dim('none seen'),
    Plan: dotted(
      goal.plan.horizon === 0 ? 'orienting' : `horizon ${goal.plan.horizon}`,
      goal.plan.strategy,
      goal.plan.focus && oneLine(goal.plan.focus),
    ),
    Models: models.actor === models.judge ? models.actor : `${models.actor}, judged by ${models.judge}`,
    Rounds: outOf(goal.rounds, allowance.maxRounds),
    Time: outOf(usage.activeSeconds, allowance.timeoutSeconds, duration),
    Calls: outOf(usage.calls, allowance.maxCalls),
    Tokens: outOf(usage.inputTokens + usage.outputTokens, allowance.maxTokens),
    Cost: usage.unpricedCalls > 0 ? describeCost(usage, money) : outOf(usage.costUsd, allowance.maxCostUsd, money),
    Started: `${age(goal.createdAt, now)} by ${goal.owner}`,
    Origin: dotted(goal.origin.channel, goal.origin.ref && oneLine(goal.origin.ref)),
  };
  return [
    heading(goal),
    goal.objective !== goal.title && indent(goal.objective, 2),
    table(Object.entries(facts).map(([name, value]) => [dim(name), value])),
    goal.criteria.map(criterionLine).join('\n'),
    goal.status !== 'completed' && planLines(goal.plan).join('\n'),
    explanation(goal),
    nextSteps(goal),
  ]
    .filter(Boolean)
    .join('\n\n');
});

export function goalTable(goals: Goal[], now: number, columns?: number): string {
  const rows = inertData(goals).map((goal) => [
    goal.id,
    styleOf(goal.status)(words(goal.status)),
    String(goal.rounds),
    describeCost(goal.usage, money),
    dim(age(goal.updatedAt, now)),
    clip(goal.workspace, 20),
    oneLine(goal.title),
  ]);
  return table([['ID', 'STATUS', 'ROUNDS', 'COST', 'UPDATED', 'WORKSPACE', 'TITLE'].map(dim), ...rows], columns);
}

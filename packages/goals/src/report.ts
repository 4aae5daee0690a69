import { type Context, loadVerification } from '@pawl/jobs';
import type { GoalEvent, GoalReport, GoalState, Verification } from '@pawl/proto';
import { viewOf } from '@pawl/rules';

export async function reportOf(context: Context, goal: GoalState): Promise<GoalReport> {
  const [last, events] = await Promise.all([
    loadVerification(context, goal.id, goal.head),
    context.store.events.list(goal.id, { types: ['round.verified', 'review.accepted', 'audit.finished'] }),
  ]);
  const rounds = goal.landed.flatMap(
    ({ commit }) =>
      events.filter((event) => event.type === 'round.verified').find(({ data }) => data.commit === commit) ?? [],
  );
  return {
    goal: viewOf(goal),
    checks: last?.checks.map(({ output: _, ...check }) => check) ?? [],
    unmet: last?.unmet ?? [],
    tests: testsOver(rounds, last),
    commits: goal.landed.map(({ round, commit, subject }) => ({ round, commit, subject })),
    acceptances: events
      .filter((event) => event.type === 'review.accepted')
      .map(({ by, at, data }) => ({ by, at, what: data.what })),
    audit: events.findLast((event) => event.type === 'audit.finished')?.data ?? null,
    repeat: last ? proofOf(goal, last) : [],
  };
}

function testsOver(rounds: GoalEvent<'round.verified'>[], last: Verification | undefined): GoalReport['tests'] {
  if (!last?.tests) return null;
  const { failing } = last.tests;
  const each = rounds.flatMap(({ data }) => data.tests ?? []);
  return {
    ...last.tests,
    fixed: [...new Set(each.flatMap(({ fixed }) => fixed))].filter((name) => !failing.includes(name)),
    flaky: [...new Set([last.tests, ...each].flatMap(({ flaky }) => flaky))],
    added: each.flatMap(({ added }) => added),
    changed: rounds.flatMap(({ round, data }) => data.testChanges.map((change) => ({ ...change, round }))),
  };
}

function proofOf({ head, criteria }: GoalState, { commands, checks }: Verification): string[] {
  const lint = checks.find(({ kind, passed }) => kind === 'lint' && passed)?.name;
  const ofCriteria = criteria.map(({ condition }) =>
    'command' in condition && condition.kind !== 'app' ? condition.command : undefined,
  );
  return [`git checkout ${head}`, commands.setup, commands.test, lint, ...ofCriteria].filter(
    (command) => command !== undefined,
  );
}

import { type GoalReport, headline } from '@pawl/proto';
import { describeCost } from '@pawl/proto/cost';

/** Backticks that outnumber any run in the text, so that the text cannot close them. */
const fenceFor = (text: string, least: number) =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));

const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '');

// Whatever a user, model or repository wrote goes in code, where it can be no link, image, heading or mention.
function inline(text: string): string {
  const line = printable(text).replace(/\s+/g, ' ').trim();
  const fence = fenceFor(line, 1);
  return line.includes('`') || !line ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

function block(text: string): string {
  const lines = printable(text);
  const fence = fenceFor(lines, 3);
  return [fence, lines, fence].join('\n');
}

const section = (heading: string, lines: string[]) => (lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : []);

const CHECKED_BY = { verifier: 'checked by Pawl', judge: 'read by the judge', person: 'accepted by a person' };
const APPROVED = { judge: 'approved by the judge', person: 'approved by a person', advance: 'approved in advance' };

export function markdownOf({ goal, checks, unmet, tests, commits, acceptances, audit, repeat }: GoalReport): string {
  const { usage } = goal;
  const criteria = goal.criteria.map(({ id, condition, status, receipt }) => {
    const { kind, description, ...terms } = condition;
    const evidence =
      receipt && `\n  ${CHECKED_BY[receipt.by]} on ${receipt.commit.slice(0, 8)}: ${inline(receipt.evidence)}`;
    return `- **${status}** ${id} (${kind}) ${inline(description ?? Object.values(terms).join(' '))}${evidence ?? ''}`;
  });

  const landed = goal.landedIn && goal.landedIn !== goal.branch ? ` It has landed in ${inline(goal.landedIn)}.` : '';
  const parts = [
    `# ${inline(goal.title)}`,
    `Goal ${goal.id} is **${goal.status}**, at ${goal.head.slice(0, 8)} on ${goal.branch}.${landed}`,
    ...(goal.detail ? [block(goal.detail)] : []),
    ...section('Objective', [block(goal.objective)]),
    ...section('Criteria', criteria),
    ...section('Checks', checks.map(describeCheck)),
    ...section('Not proven', unmet.map(block)),
    ...section(
      'Tests',
      tests ? describeTests(tests) : ['There are no results test by test, so the evidence is weaker.'],
    ),
    ...section(
      'Accepted by people',
      acceptances.map(({ by, at, what }) => `- ${inline(by)} accepted ${inline(what)} at ${at}`),
    ),
    ...section(
      'Commits',
      commits.map(({ round, commit, subject }) => `- Round ${round}: ${commit.slice(0, 8)} ${inline(subject)}`),
    ),
    ...section(
      'Audit',
      audit?.findings.map((found) => `- ${inline(`${found.package} (${found.severity}): ${found.title}`)}`) ?? [],
    ),
    ...section('Usage', [
      `- Rounds: ${goal.rounds}, in ${Math.round(usage.activeSeconds)} s`,
      `- Model calls: ${usage.calls}, and tool calls: ${usage.toolCalls}`,
      `- Tokens: ${usage.inputTokens} in (${usage.cachedTokens} cached), ${usage.outputTokens} out`,
      `- Cost: ${describeCost(usage, (usd) => `$${usd.toFixed(4)}`)}`,
    ]),
    ...section('Repeat the proof', repeat.length > 0 ? [block(repeat.join('\n'))] : []),
  ];
  return `${parts.join('\n\n')}\n`;
}

function describeCheck({ kind, name, passed }: GoalReport['checks'][number]): string {
  const excuse =
    kind === 'lint' && !passed ? '. It did not pass before this work either, so only new findings count.' : '';
  return `- **${passed ? 'passed' : 'failed'}** ${kind}: ${inline(name)}${excuse}`;
}

function describeTests(tests: NonNullable<GoalReport['tests']>): string[] {
  const onOldCode = (fails: boolean | null) =>
    fails === null ? '' : fails ? ', fails on the old code' : ', passes on the old code too';
  return [
    `${tests.passed} passed, ${tests.failed} failed, ${tests.skipped} skipped.\n`,
    ...tests.fixed.map((name) => `- Fixed: ${inline(name)}`),
    ...tests.added.map(({ name, failsOnOldCode }) => `- Added: ${inline(name)}${onOldCode(failsOnOldCode)}`),
    ...tests.changed.map(
      ({ test, round, approver, reason }) =>
        `- Changed in round ${round}: ${inline(test)}, ${APPROVED[approver]}: ${inline(headline(reason, 200))}`,
    ),
    ...tests.flaky.map((name) => `- Flaky: ${inline(name)}`),
    ...tests.failing.map((name) => `- Still failing: ${inline(name)}`),
  ];
}

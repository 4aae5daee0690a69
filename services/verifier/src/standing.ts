import type { TestSummary } from '@pawl/proto';
import type { RunResult } from '@pawl/sandbox';
import { nameOf } from '@pawl/test-results';
import type { Bench } from './bench.ts';
import { redIn } from './ratchet/originals.ts';
import type { Suite } from './record.ts';
import { matcher } from './test-patterns.ts';
import { clip, ending, withMessage } from './wording.ts';

const MOST_LISTED = 200;

export interface Tested {
  command: string;
  run: RunResult;
  suite: Suite;
  flaky: string[];
}

const failingIn = (suite: Suite) => suite.tests.filter((test) => test.status === 'failed');

/** Why the suite keeps the goal from completing. Only a test that was red at the start can be excused. */
export function unmetTests({ settings, criteria }: Bench, { command, run, suite }: Tested, start: Suite): string[] {
  if (suite.green) return [];
  const failing = failingIn(suite);
  if (failing.length === 0 || run.stoppedBy) return [`The test command \`${command}\` ${ending(run)}`];

  const wasRed = redIn(start);
  const isKnown = matcher(settings.knownFailing);
  const narrowed = criteria.some(({ condition }) => condition.kind === 'tests' && condition.only);
  return failing
    .filter((test) => !(wasRed(test) && (narrowed || isKnown(test))))
    .map((test) => `A test fails: ${withMessage(test)}`);
}

/** How the test command as a whole is worse, beyond what single tests show. */
export function commandRegressions({ command, run, suite }: Tested, base: Suite): string[] {
  if (base.evidence === 'none') return [];
  if (base.evidence === 'status' && suite.evidence === 'none') {
    return [`The test command \`${command}\` no longer runs any test. It ${ending(run)}`];
  }
  // Where only an exit status speaks, one red cannot be told from a worse one.
  const unexplained = !suite.green && (failingIn(suite).length === 0 || run.stoppedBy !== null);
  return unexplained && (base.green || suite.evidence !== 'tests')
    ? [`The test command \`${command}\` ${ending(run)}`]
    : [];
}

export function summarise({ suite, flaky }: Tested, news: Pick<TestSummary, 'fixed' | 'added'>): TestSummary | null {
  if (suite.tests.length === 0) return null;
  const count = (status: string) => suite.tests.filter((test) => test.status === status).length;
  const listed = (names: string[]) => names.slice(0, MOST_LISTED).map((name) => clip(name, 1000));
  return {
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    failing: listed(failingIn(suite).map(nameOf)),
    flaky: listed(flaky),
    fixed: listed(news.fixed),
    added: news.added.slice(0, MOST_LISTED).map((test) => ({ ...test, name: clip(test.name, 1000) })),
  };
}

import { contains, isBrokenGroup, keyOf, nameOf, type TestResult } from '@pawl/test-results';
import type { Suite, TrackedTest } from '../record.ts';
import { withMessage } from '../wording.ts';
import type { Hold } from './hold.ts';
import { pair } from './pairing.ts';
import type { Sources } from './sources.ts';

export interface Evidence {
  base: Suite;
  now: TestResult[];
  /** The base's tests, data and harness, run against the new code. */
  earlier: TestResult[];
  sources: Sources;
  /** Whether a test's title is spelled out in its file, or a group has such tests. */
  isWrittenDown(test: TestResult): boolean;
}

export interface Comparison {
  regressions: string[];
  holds: Hold[];
  /** Each test that the base had, seen or hidden behind a failure, with what it is now. */
  pairs: Map<TrackedTest, TestResult>;
  fixed: TestResult[];
  added: TestResult[];
}

type Ruling =
  | { kind: 'regression'; text: string }
  /** `hold` needs approval. `unproven` does too, unless the round holds another test, which explains it. */
  | { kind: 'hold' | 'unproven'; reason: string }
  | null;

const regression = (text: string): Ruling => ({ kind: 'regression', text });
const hold = (reason: string): Ruling => ({ kind: 'hold', reason });
const byKey = (tests: TestResult[]) => new Map(tests.map((test) => [keyOf(test), test]));

/** The ratchet's rules, test by test. */
export function compare(evidence: Evidence): Comparison {
  const { expected, pairs } = lineUp(evidence);
  const earlier = byKey(evidence.earlier);
  const rule = rulesFor(evidence);
  const rulings = expected.map((test) => {
    const now = pairs.get(test);
    // A title that the code computes changes in the earlier version too.
    return { test, ruling: rule(test, now, earlier.get(keyOf(test)) ?? (now && earlier.get(keyOf(now)))) };
  });

  const held = rulings.some(({ ruling }) => ruling?.kind === 'hold') ? 'hold' : 'unproven';
  const holds = rulings.flatMap(({ test, ruling }): Hold[] =>
    ruling?.kind === held
      ? [{ test, approver: test.status === 'failed' ? 'person' : 'judge', reason: ruling.reason }]
      : [],
  );
  const paired = new Set(pairs.values());
  const added = evidence.now.filter((test) => !paired.has(test));
  const regressions = [
    ...added
      .filter((test) => test.status === 'failed')
      .map((test) => `${test.title ? 'A new test fails' : 'Tests can no longer run'}: ${withMessage(test)}`),
    ...rulings.flatMap(({ ruling }) => (ruling?.kind === 'regression' ? ruling.text : [])),
  ];
  const fixed = rulings.flatMap(({ test, ruling }) => {
    const now = pairs.get(test);
    return test.status === 'failed' && now?.status === 'passed' && !ruling ? now : [];
  });
  return { regressions, holds, pairs, fixed, added: added.filter((test) => test.title !== '') };
}

/**
 * A failure hides tests: a file does not load, a panic ends the run, a runner bails. Those that appear once it is
 * mended are not new. They were red, and the earlier versions are what says which they are.
 */
function lineUp({ base, now, earlier, sources }: Evidence) {
  const likenesses = sources.likenesses.map(
    (likeness): typeof likeness =>
      (test, side) =>
        isBrokenGroup(test) ? undefined : likeness(test, side),
  );
  const pairs = pair<TrackedTest>(base.tests, now, likenesses);
  if (base.green && base.evidence !== 'none') return { expected: base.tests, pairs };

  const paired = new Set(pairs.values());
  const known = byKey([...base.tests, ...paired]);
  const broken = base.tests.filter(isBrokenGroup);
  const couldBeHidden = (test: TestResult) =>
    !isBrokenGroup(test) || base.evidence !== 'tests' || !base.tests.some((seen) => seen.title && contains(test, seen));
  const revealed = earlier
    .filter((test) => !known.has(keyOf(test)) && couldBeHidden(test))
    .map((test): TrackedTest => {
      const { original } = broken.find((group) => contains(group, test)) ?? {};
      const status = test.status === 'skipped' ? 'skipped' : 'failed';
      return { ...test, status, original: original && { ...test, red: true } };
    });
  const unpaired = now.filter((test) => !paired.has(test));
  return {
    expected: [...base.tests, ...revealed],
    pairs: new Map([...pairs, ...pair(revealed, unpaired, likenesses)]),
  };
}

function rulesFor({ now: results, earlier: earlierResults, sources, isWrittenDown }: Evidence) {
  const brokenNow = results.filter(isBrokenGroup);
  const brokenEarlier = earlierResults.filter(isBrokenGroup);
  const someFail = results.some((test) => test.status === 'failed');
  const filesSeen = new Set(results.map((test) => test.file));

  function mendedGroup(group: TestResult, earlier?: TestResult): Ruling {
    if (earlier?.status === 'failed') {
      return hold(`It failed to load or run, and as it was written it still does. ${earlier.message ?? ''}`);
    }
    const hidden = brokenEarlier.some((broken) => contains(broken, group));
    if (hidden || !isWrittenDown(group) || earlierResults.some((test) => contains(group, test))) return null;
    return regression(`The tests in ${nameOf(group)} were failing, and now are never seen to run.`);
  }

  function silenced(test: TestResult, now?: TestResult, earlier?: TestResult): Ruling {
    const isHidden = (groups: TestResult[]) => groups.some((group) => contains(group, test));
    // The group's failure is reported in its own right.
    if (isHidden(brokenNow)) return null;
    const what = now ? 'is now skipped or expected to fail' : 'no longer runs';
    const was = test.status === 'failed' ? 'failing' : 'passing';
    const byEdit = sources.edited(test) || (earlier ? earlier.status !== 'skipped' : isHidden(brokenEarlier));
    // A table in the code, which tests are generated from, may rightly lose a row.
    const generated = was === 'passing' && !now && filesSeen.has(test.file) && !isWrittenDown(test);
    if (byEdit || generated) return hold(`It was ${was}, and ${what}.`);
    const guess = !now && someFail ? '. The runner may have stopped at a failure' : '';
    return regression(`A test that was ${was} ${what}, though its file is unchanged${guess}: ${nameOf(test)}`);
  }

  function passing(test: TestResult, now: TestResult, earlier?: TestResult): Ruling {
    if (earlier?.status === 'passed') {
      return sources.losesAssertions(test, now) ? hold('It makes fewer assertions than it did.') : null;
    }
    if (earlier?.status === 'failed') {
      return hold(`It passes only as changed. As it was written and run before, it fails. ${earlier.message ?? ''}`);
    }
    const reason = 'It passes only as changed. As it was written and run before, it does not run on the new code.';
    if (test.status === 'failed' || !sources.sameBody(test, now)) return hold(reason);
    // The code has moved, and the test has followed it.
    return sources.onlyImportsDiffer(test, now) ? null : { kind: 'unproven', reason };
  }

  return (test: TestResult, now?: TestResult, earlier?: TestResult): Ruling => {
    if (now?.status === 'failed') {
      if (test.status === 'passed') return regression(`A test that passed now fails: ${withMessage(now)}`);
      if (test.status === 'skipped') return regression(`A test that was skipped now fails: ${withMessage(now)}`);
      return sources.losesLines(test, now) ? hold('It is failing, and what it expects was changed.') : null;
    }
    if (test.status === 'skipped') return null;
    if (!now && isBrokenGroup(test)) return mendedGroup(test, earlier);
    return now?.status === 'passed' ? passing(test, now, earlier) : silenced(test, now, earlier);
  };
}

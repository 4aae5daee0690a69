import { keyOf, type TestResult } from '@pawl/test-results';

/** What a test may have in common with its later self. Undefined matches nothing. */
export type Likeness = (test: TestResult, side: 'before' | 'after') => string | undefined;

/** Finds each earlier test among the later ones: by identity, and then by each likeness in turn. */
export function pair<Test extends TestResult>(
  before: Test[],
  after: TestResult[],
  likenesses: Likeness[],
): Map<Test, TestResult> {
  const pairs = new Map<Test, TestResult>();
  const free = new Set(after);
  for (const likeness of [keyOf, ...likenesses]) {
    const unpaired = before.filter((test) => !pairs.has(test));
    if (unpaired.length === 0) break;
    const candidates = Map.groupBy([...free].reverse(), (test) => likeness(test, 'after'));
    candidates.delete(undefined);
    for (const test of unpaired) {
      const match = candidates.get(likeness(test, 'before'))?.pop();
      if (!match) continue;
      pairs.set(test, match);
      free.delete(match);
    }
  }
  return pairs;
}

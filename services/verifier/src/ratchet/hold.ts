import type { TestChange } from '@pawl/proto';
import { nameOf, type TestId } from '@pawl/test-results';
import { matcher } from '../test-patterns.ts';
import { clip } from '../wording.ts';

const MOST_LISTED = 100;
const STRICTEST_FIRST = ['person', 'judge', 'advance'];

/** A change that needs approval, before the user's advance approvals are applied. */
export interface Hold {
  test: TestId;
  approver: 'judge' | 'person';
  reason: string;
}

/** Holds a file or a command, for want of a test to name. */
export const holdWhole = (name: string, approver: Hold['approver'], reason: string): Hold => ({
  test: { file: name, suite: [], title: '', ordinal: 1 },
  approver,
  reason,
});

export function approvals(allowTestEdits: string[]): (holds: Hold[]) => TestChange[] {
  const isAllowed = matcher(allowTestEdits);
  return (holds) =>
    holds.map(({ test, approver, reason }) => ({
      test: clip(nameOf(test), 1000),
      approver: isAllowed(test) ? 'advance' : approver,
      reason: clip(reason, 1000),
    }));
}

/** Names each change once. A list too long to approve test by test is given by file, and failing that as a whole. */
export function listed(changes: TestChange[]): TestChange[] {
  const namings = [(test: string) => test, (test: string) => test.replace(/ > .*/s, ''), () => 'the test suite'];
  const lists = namings.map((name) => [...Map.groupBy(changes, ({ test }) => name(test))]);
  return (lists.find((list) => list.length <= MOST_LISTED) ?? []).flatMap(([test, group]) => {
    const [strictest] = STRICTEST_FIRST.flatMap((approver) => group.find((each) => each.approver === approver) ?? []);
    if (!strictest) return [];
    const sample = strictest.test === test ? '' : `Tests held: ${group.length}, such as ${strictest.test}. `;
    return { ...strictest, test, reason: sample + strictest.reason };
  });
}

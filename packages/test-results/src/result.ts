import { posix } from 'node:path';
import { z } from 'zod';

/** One result, as a runner gave it. */
export const Reported = z.object({
  file: z.string(),
  suite: z.array(z.string()),
  /** Empty for a group: a suite, a file, a Go package's folder, or with no file either, the whole run. */
  title: z.string(),
  status: z.enum(['passed', 'failed', 'skipped']),
  message: z.string().optional(),
});
export type Reported = z.infer<typeof Reported>;

/** `ordinal` tells apart tests that share a file, suite and title. */
export type TestId = Pick<Reported, 'file' | 'suite' | 'title'> & { ordinal: number };
export type TestResult = Reported & TestId;

export const keyOf = (test: TestId): string => JSON.stringify([test.file, test.suite, test.title, test.ordinal]);

export function nameOf({ file, suite, title, ordinal }: TestId): string {
  const name = [file, ...suite, title].filter(Boolean).join(' > ') || 'the test suite';
  return ordinal > 1 ? `${name} (${ordinal})` : name;
}

/** A group that failed to build, load or set up, and so may hide the tests in it. */
export const isBrokenGroup = (result: TestResult): boolean => result.title === '' && result.status === 'failed';

export const contains = (group: TestId, test: TestId): boolean =>
  (group.file === '' ||
    group.file === test.file ||
    (test.file.endsWith('.go') && group.file === posix.dirname(test.file))) &&
  group.suite.every((name, depth) => test.suite[depth] === name);

export const brokenRun = (message: string): Reported => ({ file: '', suite: [], title: '', status: 'failed', message });

export function withOrdinals(reported: Reported[]): TestResult[] {
  const counts = new Map<string, number>();
  return reported.flatMap((result) => {
    const key = keyOf({ ...result, ordinal: 0 });
    const ordinal = (counts.get(key) ?? 0) + 1;
    counts.set(key, ordinal);
    return result.title === '' && ordinal > 1 ? [] : { ...result, ordinal };
  });
}

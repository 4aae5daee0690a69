import { nameOf, type TestId } from '@pawl/test-results';
import picomatch from 'picomatch';

/** Whether any pattern is, or is a glob for, a test's file, folder, title or full name. */
export function matcher(patterns: string[]): (test: TestId) => boolean {
  const wanted = patterns.map((pattern) => pattern.replace(/^\.\//, ''));
  // `bash` lets a star cross slashes, which a title may hold. A leading `!` is part of a title too.
  const isMatch = picomatch(wanted, { bash: true, dot: true, nonegate: true });
  return (test) => {
    const { file, suite, title } = test;
    const names = [file, title, nameOf(test), [...suite, title].join(' > '), [file, ...suite, title].join('::')];
    const inFolder = wanted.some((folder) => file.startsWith(folder.replace(/\/?$/, '/')));
    return inFolder || names.some((name) => name !== '' && isMatch(name));
  };
}

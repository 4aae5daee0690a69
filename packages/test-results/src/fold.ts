import { withoutEscapes } from '@pawl/proto/escapes';

/** A line that says only that a test has started or passed. */
const PASSING = new RegExp(
  [
    /^\s*[✓✔√] /, // Node, Vitest, Jest, Mocha
    /^\s*(ok \d+\b(?!.*# (SKIP|TODO))|# Subtest: )/, // TAP
    /^\s*(=== (RUN|PAUSE|CONT) |--- PASS: )|^ok\s+\S+\s+(\(cached\)|[\d.]+s)|^\?\s.*\[no test files\]/, // Go
    /^\s*PASS\s+\S|^\(pass\) /, // Jest's files, nextest, Bun
    /\sPASSED(\s+\[ *\d+%\])?$|^\S+\.py \.+\s+\[ *\d+%\]$/, // pytest, Gradle
    / \.\.\. ok( \(\S+\))?$/, // Cargo, unittest, Deno
  ]
    .map(({ source }) => source)
    .join('|'),
);
const LONGEST_LINE = 500;
/** A short list is worth reading: it shows which tests ran. */
const FEW = 10;

/** A test run's output without its list of passing tests, which would crowd out the failures and the totals. */
export function withoutPassingTests(output: string): string {
  const lines = output.split('\n');
  let afterPass = false;
  let inDetails = false;
  const kept = lines.filter((raw) => {
    const line = withoutEscapes(raw.slice(0, LONGEST_LINE)).trimEnd();
    // In TAP an indented block of details, from `---` to `...`, follows a test.
    const isDetail = (inDetails && line.startsWith(' ')) || (afterPass && /^ +---$/.test(line));
    inDetails = isDetail && line.trim() !== '...';
    afterPass = !isDetail && PASSING.test(line);
    return !isDetail && !afterPass;
  });
  const left = lines.length - kept.length;
  return left > FEW ? [`[${left} lines about passing tests are left out.]`, ...kept].join('\n') : output;
}

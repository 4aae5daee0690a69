import { posix } from 'node:path';
import { LIMITS } from '@pawl/proto';
import { withoutEscapes } from '@pawl/proto/escapes';
import { WORKSPACE } from '@pawl/sandbox';
import { z } from 'zod';
import { parseCargo } from './cargo.ts';
import { parseGo } from './go.ts';
import { jsonLines } from './json-lines.ts';
import { parseJunit } from './junit.ts';
import { brokenRun, Reported, type TestResult, withOrdinals } from './result.ts';
import { parseTap } from './tap.ts';

const MESSAGE_CHARS = 800;
const NO_TESTS = /^Ran 0 tests\b|\bno tests? (files? )?(ran|found|were found)\b|Missing script|^Could not find '/im;

const NodeLine = z.union([Reported, z.object({ tampering: z.string() })]);

export interface Findings {
  /** Null when no known runner was seen, so that the exit status is all there is. */
  tests: TestResult[] | null;
  /** What the project's code was seen to do to the runner. */
  tampering: string[];
}

export const TOO_LARGE: Findings = {
  tests: withOrdinals([
    brokenRun(
      `The test reports hold more than ${LIMITS.testReportBytes / 2 ** 20} MiB, or ${LIMITS.testReportRecords} lines and tags.`,
    ),
  ]),
  tampering: [],
};

/** Each costs far more memory than its bytes, once parsed. */
const hasTooManyRecords = (text: string) =>
  !text
    .matchAll(/[\n\0<]/g)
    .drop(LIMITS.testReportRecords)
    .next().done;

const nameLength = ({ file, suite, title }: Reported) =>
  suite.reduce((sum, name) => sum + name.length, file.length + title.length);
const shortName = (name: string) => name.slice(0, LIMITS.testNameChars);

/**
 * `collected` holds each report's format and text, with a NUL after each. `paths` are the repository's files. A runner
 * started in a subfolder names its files from there.
 */
export function readReports(collected: string, run: { output: string; exitCode: number }, paths: string[]): Findings {
  if (hasTooManyRecords(collected)) return TOO_LARGE;
  const reports = Array.from(collected.matchAll(/([^\0]*)\0([^\0]*)\0/gy), ([, format, text = '']) => ({
    format,
    text,
  }));
  const texts = (format: string) => reports.filter((each) => each.format === format).map((each) => each.text);
  const output = withoutEscapes(run.output);
  const nodeLines = texts('node').flatMap((text) => jsonLines(text, NodeLine));
  const recorded = [
    ...nodeLines.filter((line) => 'status' in line),
    ...texts('go').flatMap((text) => parseGo(text, texts('go-index').join('\n'))),
    ...texts('junit').flatMap(parseJunit),
  ];
  // Anything may print TAP, the code under test included, so it counts only when nothing better is there.
  const printed = parseCargo(output) ?? (reports.length === 0 ? parseTap(output) : null);
  const tampering = [...new Set(nodeLines.flatMap((line) => ('tampering' in line ? line.tampering : [])))];

  const reported = [...recorded, ...(printed ?? [])];
  // A report names a suite once, and each of its tests then bears that name.
  if (reported.reduce((sum, each) => sum + nameLength(each), 0) > LIMITS.testReportBytes) return TOO_LARGE;
  if (reported.length === 0 && !NO_TESTS.test(output)) {
    if (reports.length === 0 && !printed) return { tests: null, tampering };
    // Mocha, for one, reports nothing at all when a file throws as it loads.
    if (run.exitCode !== 0)
      reported.push(
        brokenRun(
          output
            .trim()
            .replace(/^[ \t]+at .*\n/gm, '')
            .slice(-MESSAGE_CHARS),
        ),
      );
  }
  const locate = locator(paths);
  const tidy = ({ message, ...result }: Reported): Reported => ({
    ...result,
    file: locate(shortName(result.file)),
    suite: result.suite.map(shortName),
    title: shortName(result.title),
    ...(result.status === 'failed' &&
      message && {
        message: withoutEscapes(message.slice(0, 10 * MESSAGE_CHARS))
          .trim()
          .slice(0, MESSAGE_CHARS),
      }),
  });
  return { tests: withOrdinals(reported.map(tidy)), tampering };
}

function locator(paths: string[]): (file: string) => string {
  const byName = Map.groupBy(paths, (path) => posix.basename(path));
  const located = new Map<string, string>();
  const locate = (file: string) => {
    if (file.startsWith(`${WORKSPACE}/`)) return file.slice(WORKSPACE.length + 1);
    const matches = byName.get(posix.basename(file))?.filter((path) => `/${path}`.endsWith(`/${file}`)) ?? [];
    return (matches.length === 1 && matches[0]) || file;
  };
  return (file) => {
    if (!located.has(file)) located.set(file, locate(file));
    return located.get(file) ?? file;
  };
}

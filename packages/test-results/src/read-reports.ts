import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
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

export interface Report {
  format: string;
  text: string;
}

export interface Findings {
  /** Null when no known runner was seen, so that the exit status is all there is. */
  tests: TestResult[] | null;
  /** What the project's code was seen to do to the runner. */
  tampering: string[];
}

/** `paths` are the repository's files. A runner started in a subfolder names its files from there. */
export function readReports(reports: Report[], run: { output: string; exitCode: number }, paths: string[]): Findings {
  const texts = (format: string) => reports.filter((each) => each.format === format).map((each) => each.text);
  const output = stripVTControlCharacters(run.output);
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
  if (reported.length === 0 && !NO_TESTS.test(output)) {
    if (reports.length === 0 && !printed) return { tests: null, tampering };
    // Mocha, for one, reports nothing at all when a file throws as it loads.
    if (run.exitCode !== 0)
      reported.push(
        brokenRun(
          output
            .trim()
            .replace(/^\s+at .*\n/gm, '')
            .slice(-MESSAGE_CHARS),
        ),
      );
  }
  const locate = locator(paths);
  const tidy = ({ message, ...result }: Reported): Reported => ({
    ...result,
    file: locate(result.file),
    ...(result.status === 'failed' &&
      message && { message: stripVTControlCharacters(message).trim().slice(0, MESSAGE_CHARS) }),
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

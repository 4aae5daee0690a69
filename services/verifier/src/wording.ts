import { withoutEscapes } from '@pawl/proto/escapes';
import type { RunResult } from '@pawl/sandbox';
import { nameOf, type TestResult, withoutPassingTests } from '@pawl/test-results';

/** Keeps the head and the tail. */
export function clip(text: string, chars: number): string {
  const cut = text.length <= chars ? text : `${text.slice(0, chars / 4)}\n[…]\n${text.slice(-chars * 0.75)}`;
  return withoutEscapes(cut).replaceAll('\0', '').toWellFormed().trim();
}

export function atMost(count: number, lines: string[]): string[] {
  const kept = lines.slice(0, count).map((line) => clip(line, 3000));
  return lines.length > count ? [...kept, `… and ${lines.length - count} more.`] : kept;
}

export const succeeded = (run: RunResult): boolean => run.exitCode === 0 && !run.stoppedBy;

/** How a command ended, as the rest of a sentence. */
export function ending(run: RunResult): string {
  const how = run.stoppedBy ? `was stopped at its ${run.stoppedBy} limit` : `exited with status ${run.exitCode}`;
  const output = clip(withoutPassingTests(run.output), 2000);
  return output ? `${how}:\n${output}` : `${how}.`;
}

export const withMessage = (test: TestResult): string =>
  test.message ? `${nameOf(test)}\n${test.message}` : nameOf(test);

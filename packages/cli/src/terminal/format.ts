import type { Goal } from '@pawl/proto';
import cliTruncate from 'cli-truncate';
import prettyMs from 'pretty-ms';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { dim } from './style.ts';
import { indent, oneLine } from './text.ts';

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;

export const money = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;

export const duration = (seconds: number): string =>
  prettyMs(Math.round(seconds) * 1000, { unitCount: 2 }).replace('0ms', '0s');

export const age = (time: string, now: number): string =>
  `${prettyMs(Math.max(1000, now - Date.parse(time)), { compact: true })} ago`;

export const shortCommit = (commit: string): string => commit.slice(0, 7);

export const testCounts = ({ passed, failed }: NonNullable<Goal['tests']>): string =>
  failed > 0 ? `${passed} passing, ${failed} failing` : `${passed} passing`;

/** The parts that are there, with a dot between them. */
export const dotted = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(dim(' · '));

/** One line of at most `columns`, counting wide characters as a terminal does. */
export const clip = (text: string, columns: number): string =>
  cliTruncate(oneLine(text.slice(0, columns * 16)), columns);

/** Indented, and in a terminal broken between words. */
export function prose(text: string, margin = 0): string {
  const { columns } = process.stdout;
  return indent(columns > margin ? wrapAnsi(text, columns - margin) : text, margin);
}

/** Aligned columns. The last is cut to fit `columns`. */
export function table(rows: string[][], columns = Number.POSITIVE_INFINITY): string {
  const widths = (rows[0] ?? []).map((_, index) => Math.max(...rows.map((row) => stringWidth(row[index] ?? ''))));
  const padded = (cell: string, index: number) => cell + ' '.repeat((widths[index] ?? 0) - stringWidth(cell) + 2);
  const line = (row: string[]) => row.slice(0, -1).map(padded).join('') + row.at(-1);
  return rows.map((row) => (Number.isFinite(columns) ? cliTruncate(line(row), columns) : line(row))).join('\n');
}

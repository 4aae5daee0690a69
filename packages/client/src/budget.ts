/** A budget as people type it. */
import type { Budget } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import parseDuration from 'parse-duration';

/** The parser skips whatever it does not understand, so each part is tried by itself. */
export function parseSeconds(text: string): number | undefined {
  const part = /\d+(?:\.\d+)?\s*[a-z]+/gi;
  const parts = (text.match(part) ?? []).map((each) => parseDuration(each, 's') ?? Number.NaN);
  const total = parts.reduce((sum, each) => sum + each, 0);
  return total >= 1 && !text.replace(part, '').trim() ? Math.round(total) : undefined;
}

export const parseDollars = (text: string): number | undefined =>
  Number(/^\$?(\d*\.?\d+)$/.exec(text)?.[1]) || undefined;

const parseCount = (text: string): number | undefined => (/^\d{1,15}$/.test(text) && Number(text)) || undefined;

const orNone = (parse: typeof parseCount) => (text: string) => (text.toLowerCase() === 'none' ? null : parse(text));

const VALUE_CHARS = 50;
const COUNT = 'a whole number above zero';

const LIMITS = [
  { name: 'rounds', key: 'maxRounds', parse: parseCount, wants: COUNT },
  { name: 'time', key: 'timeoutSeconds', parse: parseSeconds, wants: 'a duration with its unit, such as 30m or 1h30m' },
  { name: 'calls', key: 'maxCalls', parse: parseCount, wants: COUNT },
  { name: 'tokens', key: 'maxTokens', parse: orNone(parseCount), wants: `${COUNT}, or none` },
  { name: 'cost', key: 'maxCostUsd', parse: orNone(parseDollars), wants: 'US dollars above zero, or none' },
] as const;

/** From pairs such as `['time', '2h']`. */
export function parseBudget(pairs: [name: string, value: string][]): Partial<Budget> {
  const entries = pairs.map(([name, text]) => {
    const limit = LIMITS.find((each) => each.name === name.toLowerCase());
    if (!limit) {
      const names = LIMITS.map((each) => each.name).join(', ');
      throw new Fault('invalid', `"${name}" is not a limit. Write NAME=VALUE, with one of: ${names}.`);
    }
    const value = text.length <= VALUE_CHARS ? limit.parse(text) : undefined;
    if (value === undefined) throw new Fault('invalid', `For ${limit.name}, give ${limit.wants}.`);
    return [limit.key, value];
  });
  return Object.fromEntries(entries);
}

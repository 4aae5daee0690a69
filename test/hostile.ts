/** Input that is meant to break a parser. */
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';

/** Enough that work which grows with the square of the input takes minutes, where linear work takes milliseconds. */
const PUMPED_CHARS = 250_000;
const CAP_MS = 20_000;

const AWKWARD = [
  ' ',
  '\n',
  '\r\n',
  'a',
  '1',
  '.',
  '/',
  '"',
  '{',
  '[',
  '\0',
  '\ud800',
  '\x1b[',
  '\x1b]',
  '漢🔧',
  '__proto__',
  'constructor',
];

/** Seeded mixtures of a format's own words with awkward ones. */
export const mixtures = (words, numRuns = 300) =>
  fc.sample(
    fc
      .array(fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 4 }, fc.constantFrom(...AWKWARD)), {
        maxLength: 40,
        size: 'max',
      })
      .map((parts) => parts.join('')),
    { seed: 1, numRuns },
  );

/** Each word repeated at great length, after `opening`. */
export const pumped = (words, opening = '', chars = PUMPED_CHARS) =>
  [...words, ...AWKWARD.slice(0, 10), '\x1b]'].map((word) => `${opening}${word.repeat(chars / word.length)}\x01`);

/** Vitest cannot interrupt a regular expression, and this can. A failure names its input. */
export function eachWithinCap(inputs, check) {
  const progress = { input: '' };
  const all = () => {
    for (progress.input of inputs) check(progress.input);
  };
  try {
    runInNewContext('all()', { all }, { timeout: CAP_MS });
  } catch (cause) {
    const { input } = progress;
    throw new Error(`${cause.message} (${input.length} characters: ${JSON.stringify(input.slice(0, 300))})`, { cause });
  }
}

import { hash } from 'node:crypto';
import type { ToolCall } from '@pawl/proto';

const WARN_AT = 3;
const END_AT = 6;
/** Waiting for a slow job looks like repetition, so it gets far longer. */
const POLLS_PER_REPEAT = 20;

/** Times and durations differ between runs of the very same failure. */
const withoutTimes = (output: string) => output.replace(/\d+[.:]\d+|\d+ ?m?s\b/g, '');

/** Tells when the calls of a round have stopped turning up anything new. */
export function watchRepetition(): (call: ToolCall, output: string) => 'fresh' | 'warn' | 'end' {
  const seen = new Set<string>();
  let repeats = 0;
  let hasBackgroundJob = false;

  return ({ name, input }, output) => {
    if (name === 'bash' && /[^&>|]&(?![&>])/.test(input)) hasBackgroundJob = true;
    const key = hash('sha1', `${name}\0${input}\0${withoutTimes(output)}`);
    const isPoll = hasBackgroundJob || /\bsleep\b/.test(input);
    repeats = seen.has(key) ? repeats + (isPoll ? 1 / POLLS_PER_REPEAT : 1) : 0;
    seen.add(key);
    return repeats >= END_AT ? 'end' : repeats >= WARN_AT ? 'warn' : 'fresh';
  };
}

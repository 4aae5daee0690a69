import { hash } from 'node:crypto';
import type { ToolOutcome } from '@pawl/agent';
import type { ToolCall } from '@pawl/proto';

const WARN_AT = 3;
const END_AT = 6;
/** Waiting for a slow job looks like repetition, so it gets far longer. */
const POLLS_PER_REPEAT = 20;
/** A shorter failure, such as a search that found nothing, is the same for quite different calls. */
const TELLING_CHARS = 80;

/** Times and durations differ between runs of the very same failure. */
const withoutTimes = (output: string) => output.replace(/(?<!\d)\d+([.:]\d+| ?m?s\b)/g, '');

/** Tells when the calls of a round have stopped turning up anything new. */
export function watchRepetition(): (call: ToolCall, outcome: ToolOutcome) => 'fresh' | 'warn' | 'end' {
  const seen = new Set<string>();
  let repeats = 0;
  let hasBackgroundJob = false;
  let lastFailure: { call: string; output: string } | undefined;

  return ({ name, input }, outcome) => {
    if (name === 'bash' && /[^&>|]&(?![&>])/.test(input)) hasBackgroundJob = true;
    const [call, output] = [`${name}\0${input}`, withoutTimes(outcome.output)];
    const key = hash('sha1', `${call}\0${output}`);
    // A new seed or process id in the output does not make a failure new, and nor does rewording the command.
    const failsAgain = call === lastFailure?.call || (output === lastFailure?.output && output.length >= TELLING_CHARS);
    const isPoll = hasBackgroundJob || /\bsleep\b/.test(input);
    repeats = seen.has(key) || (outcome.isError && failsAgain) ? repeats + (isPoll ? 1 / POLLS_PER_REPEAT : 1) : 0;
    seen.add(key);
    lastFailure = outcome.isError ? { call, output } : undefined;
    return repeats >= END_AT ? 'end' : repeats >= WARN_AT ? 'warn' : 'fresh';
  };
}

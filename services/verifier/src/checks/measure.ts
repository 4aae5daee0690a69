import type { Condition } from '@pawl/proto';
import type { Measure } from '../record.ts';
import type { Site } from '../site.ts';
import { clip, ending, succeeded } from '../wording.ts';
import type { Outcome } from './criteria.ts';

type NumberCondition = Extract<Condition, { kind: 'number' }>;

/** A benchmark is noisy, so a gain or a loss must show in every sample. */
const SAMPLES = 3;
const CLEARLY_WORSE = 0.05;

export const measureKey = ({ better, command }: NumberCondition): string => `${better} ${command}`;

export function lastNumber(output: string): number | undefined {
  const last = output.match(/(?<![\w.])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?(?:e[-+]?\d+)?/gi)?.at(-1);
  const value = Number(last?.replaceAll(',', ''));
  return Number.isFinite(value) ? value : undefined;
}

export interface Measured extends Outcome {
  measure: Measure | null;
  /** How it is clearly worse than it has been. */
  slip?: string;
}

/** `known` is what earlier commits measured. */
export async function checkNumber(site: Site, condition: NumberCondition, known: Measure | null): Promise<Measured> {
  const { command, better, target } = condition;
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    const run = await site.run(command);
    const value = succeeded(run) ? lastNumber(clip(run.output, 2000)) : undefined;
    if (value === undefined) {
      const evidence = `\`${command}\` gave no number. It ${ending(run)}`;
      return { met: false, evidence, measure: known, slip: known ? evidence : undefined };
    }
    samples.push(value);
  }

  const gain = (value: number, over: number) => (better === 'lower' ? over - value : value - over);
  const [best = 0, , worst = 0] = samples.toSorted((a, b) => gain(b, a));
  const { first = best, held = worst } = known ?? {};
  const met = target === undefined ? gain(worst, first) > 0 : gain(worst, target) >= 0;
  const goal = target === undefined ? `${better} than ${first}, its value at the start` : `${target} or ${better}`;
  const measured = `\`${command}\` measured ${[...new Set(samples)].join(', ')}.`;
  const slipped = gain(best, held) < -CLEARLY_WORSE * Math.abs(held);
  return {
    met,
    evidence: `${measured} It must be ${goal}.`,
    measure: { first, held: gain(worst, held) > 0 ? worst : held },
    slip: slipped ? `A number got worse: ${measured} It was ${held}, and ${better} is better.` : undefined,
  };
}

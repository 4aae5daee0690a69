import { parseJson } from '@pawl/proto/json';
import type { z } from 'zod';

/** The lines that have the shape. A killed runner leaves half a line, and the project's code may add any other. */
export function jsonLines<Line>(text: string, shape: z.ZodType<Line>): Line[] {
  return text
    .split('\n')
    .flatMap((line) => (line.startsWith('{') ? (shape.safeParse(parseJson(line)).data ?? []) : []));
}

import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Text that a person typed. NUL is refused because neither a command line nor Postgres can hold it. */
export const text = (max: number) =>
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(max, `must be at most ${max} characters`)
    .refine((value) => !value.includes('\0'), 'must not contain a NUL character');

export const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(LIMITS.listItems);

/** For what a goal's state holds, which is written at every step. */
export const fitsTerms = (terms: unknown): boolean => JSON.stringify(terms).length <= LIMITS.termsChars;

export const Command = text(LIMITS.commandChars);
export const Glob = text(1000);
export const CommitId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
export const Name = z
  .string()
  .regex(/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/, 'must be at most 63 lower-case letters, digits and inner hyphens');

import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { Command, CommitId, Glob, list, text } from './text.ts';

const description = text(1000).optional();
const path = text(1000);

/** Copying or storing a value takes stack for each level of it. */
const isShallow = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' || (depth > 0 && Object.values(value ?? {}).every((each) => isShallow(each, depth - 1)));

/** A condition that must hold before a goal completes. */
export const Condition = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('command'), description, command: Command }),
  z.strictObject({
    kind: z.literal('tests'),
    description,
    patterns: list(Glob)
      .min(1)
      .describe("Each matches a test's file, title or full name, and must match at least one."),
    only: z.boolean().optional().describe('Other tests that were red at the start need not pass.'),
  }),
  z.strictObject({
    kind: z.literal('file'),
    description,
    path,
    contains: text(10_000).optional(),
    absent: z.boolean().optional(),
  }),
  z.strictObject({
    kind: z.literal('json'),
    description,
    path,
    pointer: z.string().max(1000).describe('RFC 6901'),
    equals: z.unknown().refine((value) => isShallow(value, LIMITS.requestDepth), 'is nested too deeply'),
  }),
  z.strictObject({
    kind: z.literal('number'),
    description,
    command: Command.describe('The last number that it prints is the measure.'),
    better: z.enum(['lower', 'higher']),
    target: z.number().optional().describe('Left out, the measure must beat its value at the start.'),
  }),
  z.strictObject({
    kind: z.literal('app'),
    description,
    command: Command.describe('Starts the app, and keeps running.'),
    port: z.int().min(1).max(65_535),
    path: z.string().regex(/^\//, 'must start with /').max(1000).optional(),
    contains: text(10_000).optional(),
  }),
  z.strictObject({ kind: z.literal('judge'), description: text(1000) }),
  z.strictObject({ kind: z.literal('human'), description: text(1000) }),
]);
export type Condition = z.infer<typeof Condition>;

export const Criterion = z.object({
  id: z.string(),
  revision: z.int(),
  source: z.enum(['user', 'drafted']),
  condition: Condition,
});
export type Criterion = z.infer<typeof Criterion>;

/** Evidence about one revision of one criterion on one commit. It is stale when either changes. */
export const Receipt = z.object({
  criterion: z.string(),
  revision: z.int(),
  commit: CommitId,
  by: z.enum(['verifier', 'judge', 'person']),
  met: z.boolean(),
  evidence: z.string(),
});
export type Receipt = z.infer<typeof Receipt>;

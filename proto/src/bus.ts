import { z } from 'zod';
import { JobKind } from './state.ts';

export const Queue = z.enum([...JobKind.options, 'admit']);
export type Queue = z.infer<typeof Queue>;

/** A goal changed. It is only a hint: whoever hears it reads the truth from Postgres. */
export const News = z.object({
  goalId: z.string(),
  lastSeq: z.int(),
  fence: z.int(),
  round: z.int(),
  job: JobKind.nullable(),
  /** The job is waiting for a model or for the project's commands, which is the time to make ready for the next. */
  waiting: z.boolean(),
});
export type News = z.infer<typeof News>;

/** A goal has a job for a service, or may be admitted. It may arrive twice, late or never. */
export const Dispatch = z.object({ goalId: z.string() });
export type Dispatch = z.infer<typeof Dispatch>;

import { modelsFrom } from '@pawl/model/settings';
import { DEFAULT_TRANSCRIPT_DAYS, Fault } from '@pawl/proto';
import { z } from 'zod';

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `must be set to a ${example} URL` });

export const DatabaseUrl = url(/^postgres(ql)?$/, 'postgres://');
export const NatsUrl = url(/^(nats|tls)$/, 'nats:// or tls://');
export const Capacity = z.coerce.number('must be a number').int().min(1).max(100_000).default(4);
export const TranscriptDays = z
  .union(
    [z.literal('forever'), z.coerce.number().int().min(1).max(100_000)],
    'must be a number of days from 1, or "forever"',
  )
  .default(DEFAULT_TRANSCRIPT_DAYS);

/** A variable that holds a JSON document. */
export const json = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((text, context) => {
    try {
      return JSON.parse(String(text));
    } catch {
      // The parser's message would quote the text, which may hold a secret.
      context.addIssue('must be JSON');
      return z.NEVER;
    }
  }, shape);

/** A variable that is set to nothing counts as unset. */
export function readVariables<Shape extends z.ZodRawShape>(env: NodeJS.ProcessEnv, shape: Shape) {
  const parsed = z.object(shape).safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  throw new Fault(
    'invalid',
    parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
  );
}

/** The settings of a local server. */
export function readEnvironment(env: NodeJS.ProcessEnv) {
  const variables = readVariables(env, {
    PAWL_DATABASE_URL: DatabaseUrl.optional(),
    PAWL_NATS_URL: NatsUrl.optional(),
    PAWL_CAPACITY: Capacity,
    PAWL_TRANSCRIPT_DAYS: TranscriptDays,
    USER: z.string().default('you'),
  });
  const { PAWL_DATABASE_URL: databaseUrl, PAWL_NATS_URL: natsUrl, PAWL_CAPACITY: capacity, USER: user } = variables;
  return {
    databaseUrl,
    natsUrl,
    capacity,
    user,
    transcriptDays: variables.PAWL_TRANSCRIPT_DAYS,
    models: modelsFrom(env),
  };
}

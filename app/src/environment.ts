import { modelsFrom } from '@pawl/model/settings';
import { Fault } from '@pawl/proto';
import { z } from 'zod';

const Environment = z.object({
  PAWL_DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' }).optional(),
  PAWL_CAPACITY: z.coerce.number('must be a number').int().min(1).max(100_000).default(4),
  USER: z.string().default('you'),
});

/** A variable that is set to nothing counts as unset. */
export function readEnvironment(env: NodeJS.ProcessEnv) {
  const parsed = Environment.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new Fault(
      'invalid',
      parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
    );
  }
  const { PAWL_DATABASE_URL: databaseUrl, PAWL_CAPACITY: capacity, USER: user } = parsed.data;
  return { databaseUrl, capacity, user, models: modelsFrom(env) };
}

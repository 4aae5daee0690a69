import { messageOf } from '@pawl/proto';
import { withoutSecrets } from '@pawl/proto/known-secrets';
import { destination, type Logger, pino } from 'pino';

/** A failed query's message and fields quote its values, so an error is logged as its root cause and its frames. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
  return 'query' in error && error.cause
    ? { ...describe(error.cause), frames }
    : { type: error.name, message: error.message, frames };
}

/** JSON lines, on standard error. */
export const createLog = (): Logger =>
  pino(
    {
      level: process.env.PAWL_LOG_LEVEL || 'info',
      serializers: { err: describe },
      hooks: { streamWrite: withoutSecrets },
      formatters: { level: (level) => ({ level }) },
    },
    destination({ dest: 2, sync: true }),
  );

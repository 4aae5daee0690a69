import { createGoogle } from '@ai-sdk/google';
import type { Endpoint } from '../settings.ts';
import type { Connection, Dialect } from './dialect.ts';

/**
 * When Gemini pauses a long reply, the SDK sends a second request by itself, which no budget has reserved.
 * So each call gets a signal of its own, good for one request.
 */
export function connect(connection: Connection, { modelId }: Endpoint): Dialect {
  const unspent = new WeakSet<AbortSignal>();
  const once: typeof fetch = async (url, init) => {
    if (!init?.signal || !unspent.delete(init.signal)) throw new Error('it asked for a second request');
    return connection.fetch(url, init);
  };
  return {
    model: createGoogle({ ...connection, fetch: once })(modelId),
    prepare(call) {
      call.abortSignal = AbortSignal.any(call.abortSignal ? [call.abortSignal] : []);
      unspent.add(call.abortSignal);
    },
  };
}

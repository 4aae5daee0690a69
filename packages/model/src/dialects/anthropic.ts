import { createAnthropic } from '@ai-sdk/anthropic';
import { cacheBreakpoints, EPHEMERAL } from '../cache.ts';
import type { Endpoint } from '../settings.ts';
import type { Connection, Dialect } from './dialect.ts';

export const connect = (connection: Connection, { modelId }: Endpoint): Dialect => ({
  model: createAnthropic(connection)(modelId),
  prepare(call) {
    for (const marked of [call, ...cacheBreakpoints(call.prompt)]) {
      marked.providerOptions = { anthropic: { cacheControl: EPHEMERAL } };
    }
  },
});

import { createAnthropic } from '@ai-sdk/anthropic';
import { cacheBreakpoints } from '../prompt.ts';
import type { Endpoint } from '../settings.ts';
import type { Connection, Dialect } from './dialect.ts';

export const connect = (connection: Connection, { modelId }: Endpoint): Dialect => ({
  model: createAnthropic(connection)(modelId),
  prepare({ prompt }) {
    for (const message of cacheBreakpoints(prompt)) {
      message.providerOptions = { anthropic: { cacheControl: { type: 'ephemeral' } } };
    }
  },
});

import { createClient } from '@pawl/client';
import { Fault } from '@pawl/proto/fault';
import { QueryClient } from '@tanstack/react-query';

export const api = createClient({ url: location.origin });

export const isFault = (error: unknown, kind: Fault['kind']): boolean => error instanceof Fault && error.kind === kind;

/** Nothing goes stale with time: the stream of changes says when to look again. */
export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      // A server on this machine answers when the browser believes that it is offline.
      networkMode: 'always',
      retry: (failures, error) => isFault(error, 'transient') && failures < 3,
    },
    mutations: { networkMode: 'always' },
  },
});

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

export async function allPages<Item>(
  read: (query: { cursor?: string; limit: number }) => Promise<{ items: Item[]; next: string | null }>,
  cursor?: string,
): Promise<Item[]> {
  const { items, next } = await read({ cursor, limit: 1000 });
  return next === null ? items : [...items, ...(await allPages(read, next))];
}

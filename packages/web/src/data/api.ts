import { createClient } from '@pawl/client';
import type { NewSession } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { QueryClient } from '@tanstack/react-query';

/** Storage belongs to one origin, port included, so no other server on this host is sent the session or can read it. */
const SESSION = 'session';

export const api = createClient({ url: location.origin, token: localStorage.getItem(SESSION) ?? undefined });

/** Each of these loads the app afresh, so that the next person sees neither this one's goals nor their drafts. */
export async function signIn(proof: NewSession): Promise<void> {
  const { token, path } = await api.signIn(proof);
  localStorage.setItem(SESSION, token);
  if (path === null) location.reload();
  else location.replace(path);
}

export async function signOut(): Promise<void> {
  await api.signOut();
  localStorage.removeItem(SESSION);
  sessionStorage.clear();
  location.assign('/');
}

// Another tab has signed in or out.
addEventListener('storage', ({ key, newValue }) => {
  if (key !== SESSION) return;
  if (newValue === null) sessionStorage.clear();
  location.reload();
});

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

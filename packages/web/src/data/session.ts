import { allPages } from '@pawl/client';
import type { Me, Role, Workspace } from '@pawl/proto';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { api, isFault } from './api.ts';

/** Null when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: ['me'],
  queryFn: () => api.me().catch((error) => (isFault(error, 'forbidden') ? null : Promise.reject(error))),
});

export const MeContext = createContext<Me>({ user: '', role: 'viewer', workspaces: [], team: true });

export const ROLES = ['viewer', 'operator', 'admin'] as const satisfies Role[];

/** This only hides controls. It is the server that refuses. */
export const useHasRole = (role: Role): boolean => ROLES.indexOf(use(MeContext).role) >= ROLES.indexOf(role);

export const workspacesQuery = queryOptions({ queryKey: ['workspaces'], queryFn: () => allPages(api.workspaces) });

export const useWorkspaces = (): Workspace[] | undefined => useQuery(workspacesQuery).data;

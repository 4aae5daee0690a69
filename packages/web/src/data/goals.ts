import type { Goal, Status } from '@pawl/proto';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useMemo, useSyncExternalStore } from 'react';
import { api } from './api.ts';
import { useCell } from './cell.ts';
import { changed, newer } from './live.ts';

const PAGE = 50;

export const NEEDS_A_PERSON: Status[] = ['blocked', 'needs_review'];
export const UNDER_WAY: Status[] = ['running', 'queued', 'paused'];
export const FINISHED: Status[] = ['completed', 'cancelled'];

export interface Filter {
  status: Status[];
  workspace?: string;
  owner?: string;
  search?: string;
}

/** As the server filters. */
function matches(goal: Goal, { status, workspace, owner, search = '' }: Filter): boolean {
  const folded = (text: string) => text.normalize('NFKC').toLowerCase();
  return (
    status.includes(goal.status) &&
    goal.workspace === (workspace ?? goal.workspace) &&
    goal.owner === (owner ?? goal.owner) &&
    (!search || folded(`${goal.title}\n${goal.objective}`).includes(folded(search)))
  );
}

export type GoalList = ReturnType<typeof useGoals>;

/** Newest first. A goal joins or leaves the list as it changes. */
export function useGoals(filter: Filter) {
  const { status, workspace, owner, search } = filter;
  const { data, error, hasNextPage, isFetching, fetchNextPage } = useInfiniteQuery({
    queryKey: ['goals', 'list', filter],
    queryFn: ({ pageParam }) =>
      status.length > 0 ? api.goals({ ...filter, cursor: pageParam, limit: PAGE }) : { items: [], next: null },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
  const live = useCell(changed);

  const goals = useMemo(() => {
    if (!data) return undefined;
    const fetched = data.pages.flatMap(({ items }) => items);
    const ids = new Set(fetched.map(({ id }) => id));
    const oldest = (hasNextPage && fetched.at(-1)?.createdAt) || '';
    const arrivals = [...live.values()].filter(({ id, createdAt }) => !ids.has(id) && createdAt >= oldest);
    return [...arrivals, ...fetched.map((goal) => newer(goal, live.get(goal.id)))]
      .filter((goal) => matches(goal, { status, workspace, owner, search }))
      .sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
  }, [data, hasNextPage, live, status, workspace, owner, search]);

  return { goals, error, hasMore: hasNextPage, isFetching, loadMore: fetchNextPage };
}

/** `id` may be a prefix. */
export function useGoal(id: string): { goal: Goal | undefined; error: Error | null } {
  const { data, error } = useQuery({ queryKey: ['goals', 'one', id], queryFn: () => api.goal(id) });
  const live = useSyncExternalStore(changed.subscribe, () => changed.get().get(data?.id ?? id));
  return { goal: data ? newer(data, live) : live, error };
}

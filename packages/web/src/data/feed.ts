import type { EventType, Goal, GoalEvent } from '@pawl/proto';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { api, queries } from './api.ts';

const PAGE = 300;

/** The events between two `seq`s. With no `before`, it grows with the goal. */
export interface Span {
  after: number;
  before?: number;
}

/** Every wanted event from the first of `events` up to, and not including, `end`. */
interface Feed {
  events: GoalEvent[];
  end: number;
  /** The `before` of the page that precedes these. */
  earlier: number | null;
}

/**
 * The newest events of some types, oldest first. Each request starts at the `seq` where the last one ended,
 * so no outage can leave a gap or a repeat.
 */
export function useFeed(goal: Goal, type: EventType[], { after, before = Infinity }: Span) {
  const queryKey = ['feed', goal.id, type, after];
  const end = Math.min(before, goal.lastSeq + 1);
  const known = () => queries.getQueryData<Feed>(queryKey);

  async function read(span: Span) {
    const { items, next } = await api.timeline(goal.id, { ...span, type, order: 'newest', limit: PAGE });
    return { events: items.toReversed(), earlier: next };
  }

  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    meta: { isRecord: true },
    structuralSharing: false,
    async queryFn(): Promise<Feed> {
      const from = known()?.end ?? after + 1;
      const added = await read({ after: from - 1, before: end });
      const feed = known();
      if (!feed || added.earlier !== null) return { ...added, end };
      const events = added.events.length > 0 ? [...feed.events, ...added.events] : feed.events;
      return { ...feed, events, end: Math.max(end, from) };
    },
  });

  const behind = data && data.end < end && !isFetching && !error ? data.end : undefined;
  useEffect(() => {
    if (behind) void refetch();
  }, [behind, refetch]);

  const earlier = useMutation({
    async mutationFn(first: number) {
      const page = await read({ after, before: first });
      queries.setQueryData<Feed>(queryKey, (feed) =>
        feed?.earlier === first ? { ...feed, ...page, events: [...page.events, ...feed.events] } : feed,
      );
    },
  });
  const first = data?.earlier;
  // A round's end is learned only when the next one starts, by when the feed may have run past it.
  const events = useMemo(() => data?.events.filter(({ seq }) => seq < before), [data?.events, before]);

  return {
    events,
    error: earlier.error ?? (data ? null : error),
    loadEarlier: first ? () => earlier.mutate(first) : undefined,
  };
}

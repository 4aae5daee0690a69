import { type EventType, type GoalEvent, LIMITS } from '@pawl/proto';
import { and, desc, eq, gt, inArray, lt } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { pageOf, whileItFits } from './page.ts';
import { events } from './schema.ts';

export interface EventFilter<Type extends EventType> {
  after?: number;
  before?: number;
  order?: 'oldest' | 'newest';
  limit?: number;
  types?: readonly Type[];
}

export interface EventTexts {
  /** Each event as the JSON that is stored. */
  items: { seq: number; json: string }[];
  hasMore: boolean;
}

const matching = (goalId: string, { after = 0, before, types }: EventFilter<EventType>) =>
  and(
    eq(events.goalId, goalId),
    gt(events.seq, after),
    before === undefined ? undefined : lt(events.seq, before),
    types && inArray(events.type, types),
  );

const inOrder = ({ order }: EventFilter<EventType>) => (order === 'newest' ? desc(events.seq) : events.seq);

export function eventTable(db: Database) {
  return {
    async list<Type extends EventType = EventType>(
      goalId: string,
      filter: EventFilter<Type>,
    ): Promise<GoalEvent<Type>[]> {
      const query = db
        .select({ body: events.body })
        .from(events)
        .where(matching(goalId, filter))
        .orderBy(inOrder(filter));
      const rows = await (filter.limit === undefined ? query : query.limit(filter.limit));
      return rows.map(({ body }) => body as GoalEvent<Type>);
    },

    /** Ends at `limit`, or with the event that takes it past `maxBytes`. */
    async page(
      goalId: string,
      filter: EventFilter<EventType> & { limit: number },
      maxBytes: number = LIMITS.pageBytes,
    ): Promise<EventTexts> {
      const json = whileItFits(events.body, events.bytes, inOrder(filter), maxBytes);
      const rows = await db
        .select({ seq: events.seq, json })
        .from(events)
        .where(matching(goalId, filter))
        .orderBy(inOrder(filter))
        .limit(filter.limit + 1);
      return pageOf(rows, filter.limit);
    },
  };
}

import type { EventType, GoalEvent } from '@pawl/proto';
import { and, desc, eq, gt, inArray, lt } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { events } from './schema.ts';

export interface EventFilter<Type extends EventType> {
  after?: number;
  before?: number;
  order?: 'oldest' | 'newest';
  limit?: number;
  types?: readonly Type[];
}

export function eventTable(db: Database) {
  return {
    async list<Type extends EventType = EventType>(
      goalId: string,
      { after = 0, before, order, limit, types }: EventFilter<Type>,
    ): Promise<GoalEvent<Type>[]> {
      const query = db
        .select({ body: events.body })
        .from(events)
        .where(
          and(
            eq(events.goalId, goalId),
            gt(events.seq, after),
            before === undefined ? undefined : lt(events.seq, before),
            types && inArray(events.type, types),
          ),
        )
        .orderBy(order === 'newest' ? desc(events.seq) : events.seq);
      const rows = await (limit === undefined ? query : query.limit(limit));
      return rows.map(({ body }) => body as GoalEvent<Type>);
    },
  };
}

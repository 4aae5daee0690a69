/** A pruned event keeps its place, its type and its charge, and loses its words. So `seq` never has a gap. */
import type { GoalEvent } from '@pawl/proto';
import { and, eq, gt, inArray, isNull, lt, sql } from 'drizzle-orm';
import type { Database } from './connection.ts';
import { eventTable } from './events.ts';
import { goals } from './schema.ts';

const EMPTIED = {
  'model.prompted': { text: '' },
  'model.replied': { parts: [] },
  'context.summarised': { parts: [] },
  'tool.finished': { output: '' },
} as const;
type Spoken = keyof typeof EMPTIED;
const SPOKEN = Object.keys(EMPTIED) as Spoken[];

const BATCH = 200;

/**
 * Prunes the goals that can never resume, and that nothing has worked on since `before`. Returns how many. It may be
 * cut short, or run by several replicas at once.
 */
export async function pruneTranscripts(db: Database, before: number, signal?: AbortSignal): Promise<number> {
  const { id, position, version } = goals;
  // `dueAt` of a goal with no job is when its last job ended.
  const isOld = and(inArray(goals.status, ['completed', 'cancelled']), isNull(goals.job), lt(goals.dueAt, before));
  const lastSeq = sql<number>`(select max(seq) from events where goal_id = goals.id)`;
  let pruned = 0;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const batch: { id: string; position: number; version: number; lastSeq: number }[] = await db
      .select({ id, position, version, lastSeq })
      .from(goals)
      .where(and(isOld, lt(goals.prunedVersion, version), gt(position, after)))
      .orderBy(position)
      .limit(BATCH);
    for (const goal of batch) {
      if (signal?.aborted) return pruned;
      await empty(db, goal.id, goal.lastSeq);
      await db.update(goals).set({ prunedVersion: goal.version }).where(eq(id, goal.id));
      pruned += 1;
    }
    after = batch[BATCH - 1]?.position;
  }
  return pruned;
}

/** Later events belong to an errand that has begun meanwhile, which may need them. */
async function empty(db: Database, goalId: string, lastSeq: number): Promise<void> {
  for (let after = 0, more = true; more; ) {
    const filter = { after, before: lastSeq + 1, types: SPOKEN, limit: BATCH };
    const { items, hasMore } = await eventTable(db).page(goalId, filter);
    // Here and not in SQL, whose JSON functions refuse the NUL characters that a model can write.
    const emptied = items.map(({ json }) => {
      const event: GoalEvent<Spoken> = JSON.parse(json);
      return JSON.stringify({ ...event, data: { ...event.data, ...EMPTIED[event.type] }, pruned: true });
    });
    await db.execute(sql`
      update events set body = emptied.body::json
      from unnest(
        string_to_array(${items.map(({ seq }) => seq).join()}, ',')::int[], string_to_array(${emptied.join('\n')}, chr(10))
      ) as emptied (seq, body)
      where goal_id = ${goalId} and events.seq = emptied.seq`);
    after = items.at(-1)?.seq ?? after;
    more = hasMore;
  }
}

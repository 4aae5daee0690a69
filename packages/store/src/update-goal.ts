import { type GoalEvent, type GoalState, type JobKind, monthOf } from '@pawl/proto';
import { type SQL, sql } from 'drizzle-orm';
import { type Database, violatesUniqueness } from './connection.ts';

export interface GoalWrite {
  state: GoalState;
  job: JobKind | null;
  events: GoalEvent[];
  /** The state that it replaces. Left out, the goal has spent nothing more, and its words are the same. */
  before?: GoalState;
}

export const searchable = (text: string): string => text.normalize('NFKC').toLowerCase().replaceAll('\0', '');

export const searchTextOf = ({ title, objective }: GoalState): string => searchable(`${title}\n${objective}`);

export const ceilingsOver = ({ workspace, owner }: GoalState): SQL =>
  sql`(scope = 'workspace' and name = ${workspace} or scope = 'user' and name = ${owner})`;

/**
 * Writes a state, its events and what it spent in one statement, so that they commit together. False when another
 * writer got there first or took the slot, or when it reserves a call that needs `ceilings.hold`: the first of a
 * new month, or one under a ceiling.
 */
export async function updateGoal(db: Pick<Database, 'execute'>, write: GoalWrite, version: number): Promise<boolean> {
  const { state, job, events, before = state } = write;
  // JSON text never holds a raw newline.
  const types = events.map(({ type }) => type).join('\n');
  const bodies = events.map((event) => JSON.stringify(event)).join('\n');
  const calls = state.usage.calls - before.usage.calls;
  const [was, is] = [committed(before), committed(state)];
  const guard =
    calls > 0 && !state.openCall?.underCeiling
      ? sql`and month = ${monthOf(state.updatedAt)} and not exists (select from ceilings where ${ceilingsOver(state)})`
      : undefined;
  try {
    const rows = await db.execute(sql`
      with updated as (
        update goals
        set version = version + 1, state = ${JSON.stringify(state)},
            status = ${state.status}, job = ${job}, due_at = ${state.dueAt}, slot = ${state.slot},
            calls = calls + ${calls}, tokens = tokens + ${is.tokens - was.tokens},
            cost_usd = cost_usd + ${is.costUsd - was.costUsd}, call_is_open = ${state.openCall !== null}
        where id = ${state.id} and version = ${version} ${guard}
        returning id, position
      ), appended as (
        insert into events (goal_id, seq, type, body)
        select id, ${state.lastSeq - events.length}::int + n, type, body::json
        from updated, unnest(string_to_array(${types}, chr(10)), string_to_array(${bodies}, chr(10)))
          with ordinality as added (type, body, n)
      ) ${reworded(before, state)}
      select id from updated`);
    return rows.length > 0;
  } catch (error) {
    if (violatesUniqueness(error)) return false;
    throw error;
  }
}

/** An open call counts in full until it is settled. */
function committed({ usage, openCall }: GoalState) {
  const { inputTokens = 0, outputTokens = 0, costUsd = 0 } = openCall?.charge ?? {};
  return {
    tokens: usage.inputTokens + usage.outputTokens + inputTokens + outputTokens,
    costUsd: usage.costUsd + costUsd,
  };
}

function reworded(before: GoalState, after: GoalState): SQL | undefined {
  if (before.title === after.title && before.objective === after.objective) return undefined;
  return sql`, reworded as (
    update goal_texts set text = ${searchTextOf(after)} from updated where goal_texts.position = updated.position
  )`;
}

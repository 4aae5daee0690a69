import type { GoalEvent, GoalState, JobKind } from '@pawl/proto';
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
 * writer got there first or took the slot, or when it reserves a call without regard to a ceiling that is over it.
 */
export async function updateGoal(db: Pick<Database, 'execute'>, write: GoalWrite, version: number): Promise<boolean> {
  const { state, job, events, before = state } = write;
  // JSON text never holds a raw newline.
  const types = events.map(({ type }) => type).join('\n');
  const bodies = events.map((event) => JSON.stringify(event)).join('\n');
  const reservesFreely = state.usage.calls > before.usage.calls && !state.openCall?.underCeiling;
  const guard = reservesFreely ? sql`and not exists (select from ceilings where ${ceilingsOver(state)})` : undefined;
  try {
    const rows = await db.execute(sql`
      with updated as (
        update goals
        set version = version + 1, state = ${JSON.stringify(state)},
            status = ${state.status}, job = ${job}, due_at = ${state.dueAt}, slot = ${state.slot}
        where id = ${state.id} and version = ${version} ${guard}
        returning id, position, workspace, owner
      ), appended as (
        insert into events (goal_id, seq, type, body)
        select id, ${state.lastSeq - events.length}::int + n, type, body::json
        from updated, unnest(string_to_array(${types}, chr(10)), string_to_array(${bodies}, chr(10)))
          with ordinality as added (type, body, n)
      ) ${charged(before, state)} ${reworded(before, state)}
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

/** A call belongs to the month in which it was reserved. */
function charged(before: GoalState, after: GoalState): SQL | undefined {
  const calls = after.usage.calls - before.usage.calls;
  if (calls === 0 && Boolean(before.openCall) === Boolean(after.openCall)) return undefined;
  const month = (after.openCall ?? before.openCall)?.month ?? after.updatedAt.slice(0, 7);
  const [was, is] = [committed(before), committed(after)];
  return sql`, charged as (
    insert into spending as old (goal_id, month, workspace, owner, calls, tokens, cost_usd, call_is_open)
    select id, ${month}, workspace, owner, ${calls}, ${is.tokens - was.tokens}, ${is.costUsd - was.costUsd},
      ${after.openCall !== null}
    from updated
    on conflict (goal_id, month) do update
    set calls = old.calls + excluded.calls, tokens = old.tokens + excluded.tokens,
        cost_usd = old.cost_usd + excluded.cost_usd, call_is_open = excluded.call_is_open
  )`;
}

function reworded(before: GoalState, after: GoalState): SQL | undefined {
  if (before.title === after.title && before.objective === after.objective) return undefined;
  return sql`, reworded as (
    update goal_texts set text = ${searchTextOf(after)} from updated where goal_texts.position = updated.position
  )`;
}

/** One WebSocket tells the whole app of each goal that changes. What it says is laid over what was fetched. */
import type { Goal } from '@pawl/proto';
import { api, queries } from './api.ts';
import { cell } from './cell.ts';
import { meQuery, workspacesQuery } from './session.ts';

const RECONNECT_MS = 100;
const RETRY_MS = 1000;

export const changed = cell<ReadonlyMap<string, Goal>>(new Map());
export const connected = cell(true);

/** A phase can change with no event, so the time breaks a tie. */
export function newer(goal: Goal, other: Goal | undefined): Goal {
  if (!other) return goal;
  const lead = other.lastSeq - goal.lastSeq || Date.parse(other.updatedAt) - Date.parse(goal.updatedAt);
  return lead > 0 ? other : goal;
}

export function noteGoals(goals: Goal[]): void {
  const known = new Map(changed.get());
  for (const goal of goals) known.set(goal.id, newer(goal, known.get(goal.id)));
  changed.set(known);

  const workspaces = queries.getQueryData(workspacesQuery.queryKey);
  if (workspaces && goals.some((goal) => !workspaces.some(({ name }) => name === goal.workspace))) {
    void queries.invalidateQueries(workspacesQuery, { cancelRefetch: false });
  }
}

export async function followChanges(signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    let heard = false;
    for await (const messages of api.changes(signal)) {
      if (!heard) void catchUp();
      heard = true;
      noteGoals(messages.flatMap(({ items }) => items));
    }
    // A browser is not told why a WebSocket was refused. The session may have ended.
    if (!heard && !signal.aborted) {
      connected.set(false);
      void queries.refetchQueries(meQuery, { cancelRefetch: false });
    }
    await new Promise((resolve) => setTimeout(resolve, heard ? RECONNECT_MS : RETRY_MS));
  }
}

/** Fetches what changed while no stream was open. */
async function catchUp(): Promise<void> {
  connected.set(true);
  const before = changed.get();
  // A request that is under way may have been answered before the stream opened.
  await queries.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false });
  queries.removeQueries({ queryKey: ['goals'], type: 'inactive' });
  await queries.invalidateQueries({ predicate: ({ meta, state }) => !meta?.isRecord || state.status === 'error' });
  changed.set(new Map([...changed.get()].filter(([id, goal]) => before.get(id) !== goal)));
}

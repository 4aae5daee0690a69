import type { Goal } from '@pawl/proto';
import { type KeyboardEvent, useEffect, useMemo } from 'react';
import type { GoalList } from '../data/goals.ts';
import { Failure } from '../ui/text.tsx';
import { useVirtualRows } from '../ui/virtual-rows.tsx';
import { GoalRow } from './goal-row.tsx';

const LOAD_AHEAD_ROWS = 30;

type Group = GoalList & { name: string };
type Row = { key: string; group: Group } & ({ kind: 'heading' | 'more' } | { kind: 'goal'; goal: Goal });

function rowsOf(group: Group): Row[] {
  const { name, goals = [], hasMore } = group;
  if (goals.length === 0) return [];
  return [
    { key: name, kind: 'heading', group },
    ...goals.map((goal): Row => ({ key: `${name}/${goal.id}`, kind: 'goal', group, goal })),
    ...(hasMore ? [{ key: `${name}/more`, kind: 'more', group } as const] : []),
  ];
}

/** The last group grows as it is scrolled, and the others when asked. */
export function GoalGroups({ groups, showsWorkspace }: { groups: Group[]; showsWorkspace: boolean }) {
  const rows = useMemo(() => groups.flatMap(rowsOf), [groups]);
  const { scroller, virtual, show } = useVirtualRows(rows, 46);

  const last = rows.at(-1)?.group;
  const isNearEnd = (virtual.getVirtualItems().at(-1)?.index ?? 0) >= rows.length - LOAD_AHEAD_ROWS;
  useEffect(() => {
    if (isNearEnd && last?.hasMore && !last.isFetching && !last.error) void last.loadMore();
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the links inside it.
    <div ref={scroller} className="goals" onKeyDown={moveFocus}>
      {show((row) => {
        if (row.kind === 'goal') return <GoalRow goal={row.goal} showsWorkspace={showsWorkspace} />;
        return row.kind === 'heading' ? <Heading {...row.group} /> : <More {...row.group} />;
      })}
    </div>
  );
}

const Heading = ({ name, goals, hasMore }: Group) => (
  <h2 className="group-heading">
    {name} <span className="muted">{`${goals?.length.toLocaleString('en-US')}${hasMore ? '+' : ''}`}</span>
  </h2>
);

const More = ({ error, isFetching, loadMore }: Group) => (
  <div className="more">
    <Failure error={error} />
    <button type="button" className="button quiet" disabled={isFetching} onClick={() => loadMore()}>
      Show more
    </button>
  </div>
);

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key];
  if (!step || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('a, button')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

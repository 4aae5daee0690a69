import type { Goal } from '@pawl/proto';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, useEffect, useRef } from 'react';
import type { GoalList } from '../data/goals.ts';
import { Failure } from '../ui/text.tsx';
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

/** Only the rows in view are in the page. The last group grows as it is scrolled, and the others when asked. */
export function GoalGroups({ groups, showsWorkspace }: { groups: Group[]; showsWorkspace: boolean }) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = groups.flatMap(rowsOf);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 46,
    overscan: 8,
  });
  const visible = virtual.getVirtualItems();

  const last = rows.at(-1)?.group;
  const isNearEnd = (visible.at(-1)?.index ?? 0) >= rows.length - LOAD_AHEAD_ROWS;
  useEffect(() => {
    if (isNearEnd && last?.hasMore && !last.isFetching && !last.error) void last.loadMore();
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the links inside it.
    <div ref={scroller} className="goals" onKeyDown={moveFocus}>
      <div className="virtual" style={{ height: virtual.getTotalSize() }}>
        {visible.map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <div key={row.key} data-index={index} ref={virtual.measureElement} style={{ translate: `0 ${start}px` }}>
                {row.kind === 'goal' && <GoalRow goal={row.goal} showsWorkspace={showsWorkspace} />}
                {row.kind === 'heading' && <Heading {...row.group} />}
                {row.kind === 'more' && <More {...row.group} />}
              </div>
            )
          );
        })}
      </div>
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

import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useRef } from 'react';

/** Measures rows of any height, so that only those in view need be in the page. Give `scroller` to their container. */
export function useVirtualRows<Row extends { key: string }>(rows: Row[], usualHeight: number, followsEnd = false) {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    // A height belongs to its row, wherever the row moves.
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: () => usualHeight,
    overscan: 8,
    anchorTo: followsEnd ? 'end' : 'start',
    followOnAppend: followsEnd,
  });

  const show = (render: (row: Row, index: number) => ReactNode) => (
    <div className="virtual" style={{ height: virtual.getTotalSize() }}>
      {virtual.getVirtualItems().map(({ index, key, start }) => (
        <div key={key} data-index={index} ref={virtual.measureElement} style={{ translate: `0 ${start}px` }}>
          {rows[index] && render(rows[index], index)}
        </div>
      ))}
    </div>
  );
  return { scroller, virtual, show };
}

import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type ComponentProps,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
} from 'react';
import type { RowRange } from '../../../../lib/views';
import { getRowRangeAround } from '../../rows/row-geometry';
import styles from './problems.module.css';

export interface VirtualRowsHandle {
  scrollToIndex(index: number): void;
}

interface VirtualRowsProps {
  scroller: HTMLElement | null;
  total: number;
  active: number;
  /** The row's element must take `placement`, and have its index in `data-index`. */
  drawRow(index: number, placement: ComponentProps<'div'>): ReactNode;
  onRowRange(rowRange: RowRange): void;
  onActiveDrawn(isDrawn: boolean): void;
  ref: Ref<VirtualRowsHandle>;
}

/** The rows of a long list that are near the screen. Each is measured, because messages wrap. */
export function VirtualRows({
  scroller,
  total,
  active,
  drawRow,
  onRowRange,
  onActiveDrawn,
  ref,
}: VirtualRowsProps) {
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller,
    estimateSize: () => 46,
    overscan: 4,
  });
  useImperativeHandle(ref, () => virtualizer, [virtualizer]);
  const items = virtualizer.getVirtualItems();
  const { first, count } = getRowRangeAround(items[0]?.index ?? 0, items.at(-1)?.index ?? 0);
  useEffect(() => onRowRange({ first, count }), [first, count, onRowRange]);
  const isActiveDrawn = items.some(({ index }) => index === active);
  useLayoutEffect(() => onActiveDrawn(isActiveDrawn), [isActiveDrawn, onActiveDrawn]);
  return (
    <div role="none" className={styles.space} style={{ height: virtualizer.getTotalSize() }}>
      {items.map(({ index, start }) =>
        drawRow(index, { ref: virtualizer.measureElement, style: { position: 'absolute', top: start } }),
      )}
    </div>
  );
}

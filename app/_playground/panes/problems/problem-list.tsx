import { useVirtualizer } from '@tanstack/react-virtual';
import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { Location } from '../../../../lib/core';
import type { ProblemRow, RowRange, RowWindow } from '../../../../lib/views';
import { classes } from '../../../_ui/classes';
import { getRowRangeAround } from '../../rows/row-geometry';
import { rowAfterKey } from '../../rows/row-keys';
import rowStyles from '../../rows/rows.module.css';
import { isSelecting } from '../../rows/selecting';
import { noteSelected } from '../../sharing/subject';
import { usePlaygroundStore } from '../../store/context';
import { Problem } from './problem';
import styles from './problems.module.css';

const PAGE = 5;

interface ProblemListProps {
  window: RowWindow<ProblemRow>;
  onRowRange(rowRange: RowRange): void;
}

/** A virtualised list of problems. Each row is measured, because messages wrap. */
export function ProblemList({ window, onRowRange }: ProblemListProps) {
  const store = usePlaygroundStore();
  const { reveal, mark } = store.getState();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState(0);
  const active = Math.min(chosen, window.total - 1);
  const virtualizer = useVirtualizer({
    count: window.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => 46,
    overscan: 4,
  });
  const items = virtualizer.getVirtualItems();
  const { first, count } = getRowRangeAround(items[0]?.index ?? 0, items.at(-1)?.index ?? 0);
  useEffect(() => onRowRange({ first, count }), [first, count, onRowRange]);
  useEffect(() => () => mark(undefined), [mark]);

  const rowAt = (index: number) => window.rows[index - window.first];

  // A far row has only an estimated height until the worker sends it, so it is scrolled to again then.
  const awaited = useRef<number>(undefined);
  useEffect(() => {
    const index = awaited.current;
    if (index === undefined || !rowAt(index)) return;
    awaited.current = undefined;
    virtualizer.scrollToIndex(index);
    note(index);
  });

  function note(index: number): void {
    const problem = rowAt(index)?.problem;
    if (problem) noteSelected(store, { problem });
  }

  function jump(index: number): void {
    const row = rowAt(index);
    setChosen(index);
    mark(undefined);
    if (row) reveal(getRowLocation(row));
    note(index);
  }

  function onClick({ target, currentTarget }: MouseEvent, index: number): void {
    if (target instanceof Element && target.closest('a, button, [role="menu"]')) setChosen(index);
    else if (!isSelecting(currentTarget)) jump(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    // A layout that is not Latin has one of its letters on the full stop's key.
    const isFullStop =
      event.key === '.' || (event.code === 'Period' && /[^ -~\p{sc=Latin}]/u.test(event.key));
    if (isFullStop && (event.ctrlKey || event.metaKey) && !event.altKey) {
      event.preventDefault();
      document.getElementById(`${id}${active}`)?.querySelector('button')?.click();
    }
    const next = rowAfterKey(event, active, window.total, PAGE);
    if (next === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (next === undefined) {
      jump(active);
    } else {
      setChosen(next);
      note(next);
      virtualizer.scrollToIndex(next);
      awaited.current = rowAt(next) ? undefined : next;
    }
  }

  const isDrawn = rowAt(active) && items.some(({ index }) => index === active);
  return (
    <div
      ref={scroller}
      role="tree"
      aria-label="Problems"
      aria-activedescendant={isDrawn ? `${id}${active}` : undefined}
      tabIndex={0}
      className={rowStyles.list}
      onKeyDown={onKeyDown}
      onPointerLeave={() => mark(undefined)}
    >
      <div role="none" className={styles.space} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rowAt(index);
          if (!row) return null;
          const item: ComponentProps<'div'> = {
            role: 'treeitem',
            'aria-level': row.problem ? 1 : 2,
            'aria-posinset': row.position,
            'aria-setsize': row.siblings,
            className: classes(styles.row, row.place && styles.related, index === active && rowStyles.active),
            style: { top: start },
            onPointerEnter: () => mark(getRowLocation(row)),
            onClick: (event) => onClick(event, index),
          };
          return (
            <div
              key={index}
              id={`${id}${index}`}
              data-index={index}
              ref={virtualizer.measureElement}
              {...item}
            >
              <Problem row={row} isActive={index === active} onFix={() => scroller.current?.focus()} />
            </div>
          );
        })}
      </div>
    </div>
  );
}

function getRowLocation(row: ProblemRow): Location {
  return row.problem ?? row.place;
}

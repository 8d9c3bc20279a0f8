import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  Suspense,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { type Location, onDemand } from '../../../../lib/core';
import type { ProblemRow, RowRange, RowWindow } from '../../../../lib/views';
import { classes } from '../../../_ui/classes';
import { lazyComponent } from '../../../_ui/lazy-component';
import { INITIAL_ROW_RANGE } from '../../rows/row-geometry';
import { rowAfterKey } from '../../rows/row-keys';
import rowStyles from '../../rows/rows.module.css';
import { isSelecting } from '../../rows/selecting';
import { noteSelected } from '../../sharing/subject';
import { usePlaygroundStore } from '../../store/context';
import { Problem } from './problem';
import styles from './problems.module.css';
import type { VirtualRowsHandle } from './virtual-rows';

const PAGE = 5;
/** A list of up to this many rows is drawn whole, so that a first mistake shows without the virtualiser's download. */
const MAX_SHORT_LIST = 20;

const loadVirtualRows = onDemand(() => import('./virtual-rows'));
const VirtualRows = lazyComponent(loadVirtualRows, (module) => module.VirtualRows);

interface ProblemListProps {
  window: RowWindow<ProblemRow>;
  onRowRange(rowRange: RowRange): void;
}

/** A list of problems of any length. Focus stays on the list. */
export function ProblemList({ window, onRowRange }: ProblemListProps) {
  const store = usePlaygroundStore();
  const { reveal, mark } = store.getState();
  const id = useId();
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const virtualRows = useRef<VirtualRowsHandle>(null);
  const [chosen, setChosen] = useState(0);
  const active = Math.min(chosen, window.total - 1);
  const [isActiveDrawn, setActiveDrawn] = useState(false);
  const isShort = window.total <= MAX_SHORT_LIST;
  useEffect(() => {
    if (isShort) onRowRange(INITIAL_ROW_RANGE);
  }, [isShort, onRowRange]);
  useEffect(() => () => mark(undefined), [mark]);

  const rowAt = (index: number) => window.rows[index - window.first];

  // A far row has only an estimated height until the worker sends it, so it is scrolled to again then.
  const awaited = useRef<number>(undefined);
  useEffect(() => {
    const index = awaited.current;
    if (index === undefined || !rowAt(index)) return;
    awaited.current = undefined;
    scrollTo(index);
    note(index);
  });

  function scrollTo(index: number): void {
    if (isShort) document.getElementById(`${id}${index}`)?.scrollIntoView({ block: 'nearest' });
    else virtualRows.current?.scrollToIndex(index);
  }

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
      scrollTo(next);
      awaited.current = rowAt(next) ? undefined : next;
    }
  }

  function drawRow(index: number, placement?: ComponentProps<'div'>) {
    const row = rowAt(index);
    if (!row) return null;
    const item: ComponentProps<'div'> = {
      ...placement,
      role: 'treeitem',
      'aria-level': row.problem ? 1 : 2,
      'aria-posinset': row.position,
      'aria-setsize': row.siblings,
      className: classes(styles.row, row.place && styles.related, index === active && rowStyles.active),
      onPointerEnter: () => mark(getRowLocation(row)),
      onClick: (event) => onClick(event, index),
    };
    return (
      <div key={index} id={`${id}${index}`} data-index={index} {...item}>
        <Problem row={row} isActive={index === active} onFix={() => scroller?.focus()} />
      </div>
    );
  }

  return (
    <div
      ref={setScroller}
      role="tree"
      aria-label="Problems"
      aria-activedescendant={rowAt(active) && (isShort || isActiveDrawn) ? `${id}${active}` : undefined}
      tabIndex={0}
      className={rowStyles.list}
      onKeyDown={onKeyDown}
      onPointerLeave={() => mark(undefined)}
    >
      {isShort ? (
        window.rows.map((_, at) => drawRow(window.first + at))
      ) : (
        <Suspense>
          <VirtualRows
            ref={virtualRows}
            scroller={scroller}
            total={window.total}
            active={active}
            drawRow={drawRow}
            onRowRange={onRowRange}
            onActiveDrawn={setActiveDrawn}
          />
        </Suspense>
      )}
    </div>
  );
}

function getRowLocation(row: ProblemRow): Location {
  return row.problem ?? row.place;
}

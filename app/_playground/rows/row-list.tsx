import { type ComponentProps, type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import type { RowRange, RowWindow } from '../../../lib/views';
import { classes } from '../../_ui/classes';
import { getRowRangeAround, offsetToShow, scrollSpace } from './row-geometry';
import { rowAfterKey } from './row-keys';
import styles from './rows.module.css';

interface RowListProps<Row> extends Omit<ComponentProps<'div'>, 'children'> {
  role: 'tree' | 'listbox';
  window: RowWindow<Row>;
  /** The row that keys act on. It is scrolled to whenever it, or `follow`, changes. */
  active: number | undefined;
  follow?: string;
  rowProps(row: Row, index: number): ComponentProps<'div'>;
  onRowRange(rowRange: RowRange): void;
  onActive(index: number): void;
}

/** A list of any length with rows of one height, of which only those near the screen exist. Focus stays on the list. */
export function RowList<Row>(props: RowListProps<Row>) {
  const { role, window, active, follow, rowProps, onRowRange, onActive, onKeyDown, className, ...rest } =
    props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [scrollTop, setScrollTop] = useState(0);
  const [viewport, setViewport] = useState(0);
  // The style sheet sets the height, which is greater on a touch screen.
  const [rowHeight, setRowHeight] = useState(24);
  const { height, scale } = scrollSpace(window.total, viewport, rowHeight);
  const offset = Math.min(scrollTop, Math.max(0, height - viewport)) * scale;

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      setRowHeight(Number.parseFloat(getComputedStyle(element).getPropertyValue('--row-height')));
      setViewport(element.clientHeight);
      setScrollTop(element.scrollTop);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { first, count } = getRowRangeAround(offset / rowHeight, (offset + viewport) / rowHeight);
  const isShown = viewport > 0;
  useLayoutEffect(() => {
    if (isShown) onRowRange({ first, count });
  }, [first, count, isShown, onRowRange]);

  // Not run on a resize, which must not undo the user's scrolling. State that a passive effect sets at each key can stay
  // pending through a burst of keys, and after 50 of them React throws, taking it for a loop.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || active === undefined || !isShown) return;
    element.scrollTop = offsetToShow(active, element.scrollTop * scale, viewport, rowHeight) / scale;
    setScrollTop(element.scrollTop);
  }, [active, follow, isShown]);

  function navigate(event: KeyboardEvent<HTMLDivElement>): void {
    const next = rowAfterKey(event, active, window.total, Math.max(1, Math.floor(viewport / rowHeight) - 1));
    if (next === undefined) {
      onKeyDown?.(event);
    } else {
      event.preventDefault();
      onActive(next);
    }
  }

  const list: ComponentProps<'div'> = {
    ...rest,
    role,
    tabIndex: 0,
    'aria-activedescendant':
      active !== undefined && window.rows[active - window.first] ? `${id}${active}` : undefined,
    onKeyDown: navigate,
    onScroll: (event) => setScrollTop(event.currentTarget.scrollTop),
  };
  const top = window.first * rowHeight - offset + offset / scale;
  return (
    <div ref={scroller} className={classes(styles.list, className)} {...list}>
      <div role="none" className={styles.space} style={{ height }}>
        <div role="none" style={{ position: 'relative', top }}>
          {window.rows.map((row, at) => {
            const index = window.first + at;
            const own = rowProps(row, index);
            const item = {
              role: role === 'tree' ? 'treeitem' : 'option',
              'aria-selected': index === active,
              ...own,
            };
            const rowClass = classes(styles.row, index === active && styles.active, own.className);
            return <div key={index} id={`${id}${index}`} {...item} className={rowClass} />;
          })}
        </div>
      </div>
    </div>
  );
}

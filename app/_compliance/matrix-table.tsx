import { type CSSProperties, type ReactNode, type RefObject, useEffect } from 'react';
import { classes } from '../_ui/classes';
import type { Column } from './columns';
import styles from './matrix.module.css';

/** With more parsers than this, their names are written upright at any width. */
const MAX_WIDE_COLUMNS = 8;

interface MatrixTableProps {
  label: string;
  /** The heading of the first column. */
  subject: string;
  columns: readonly Column[];
  children: ReactNode;
}

/** A table with a column for each parser, whose headings stay in view. */
export function MatrixTable({ label, subject, columns, children }: MatrixTableProps) {
  return (
    <table
      aria-label={label}
      className={classes(styles.matrix, columns.length > MAX_WIDE_COLUMNS && styles.crowded)}
      style={{ '--columns': columns.length } as CSSProperties}
    >
      <thead>
        <tr>
          <th scope="col">{subject}</th>
          {columns.map(({ id, title, parser }) => (
            <th key={id} scope="col" title={[title, parser.version].join(' ').trim()}>
              <span>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      {children}
    </table>
  );
}

/** Scrolls to a row, and the details under it, when it becomes the current one. It takes the focus if nothing has it. */
export function useReveal(row: RefObject<HTMLElement | null>, isCurrent: boolean): void {
  useEffect(() => {
    if (!isCurrent) return;
    row.current?.nextElementSibling?.scrollIntoView({ block: 'nearest' });
    row.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body)
      row.current?.querySelector<HTMLElement>('button, [tabindex]')?.focus({ preventScroll: true });
  }, [row, isCurrent]);
}

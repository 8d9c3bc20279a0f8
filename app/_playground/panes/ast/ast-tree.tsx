import type { KeyboardEvent, MouseEvent } from 'react';
import {
  type AstRow,
  type AstRows,
  type Folds,
  isOpen,
  type RowRange,
  withAncestorsOpen,
  withFold,
} from '../../../../lib/views';
import { treeAction } from '../../rows/row-keys';
import { RowList } from '../../rows/row-list';
import { Twisty, treeItemProps } from '../../rows/twisty';
import { useChoice } from '../../rows/use-choice';
import type { CursorRow } from '../../rows/use-cursor-row';
import styles from './ast-tree.module.css';

export interface AstTreeProps {
  file: string;
  window: AstRows;
  /** Whether the rows were built before the latest change of folds. */
  isStale: boolean;
  cursor: CursorRow;
  folds: Folds;
  onFolds(folds: Folds): void;
  onRowRange(rowRange: RowRange): void;
}

export function AstTree({ file, window, isStale, cursor, folds, onFolds, onRowRange }: AstTreeProps) {
  const active = cursor.held ?? window.revealed?.index;
  const rowAt = (index: number | undefined) =>
    index === undefined ? undefined : window.rows[index - window.first];
  const getSource = (row: AstRow) => ({ file, ...row.range });
  const chooseRow = useChoice(cursor, (index) => (isStale ? undefined : rowAt(index)), getSource);
  // Nodes opened to reveal the cursor close when it moves on. Once the user acts in the tree, they stay open.
  const shown = cursor.reveal && window.revealed ? withAncestorsOpen(folds, window.revealed.key) : folds;
  const isRowOpen = (row: AstRow) => (row.open === undefined ? undefined : isOpen(shown, row.key));

  function choose(index: number, jump = false): void {
    onFolds(shown);
    chooseRow(index, jump);
  }

  function toggle(row: AstRow, index: number): void {
    onFolds(withFold(shown, row.key, !isRowOpen(row)));
    cursor.hold(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = rowAt(active);
    if (!row || active === undefined) return;
    const action = event.key === ' ' ? 'toggle' : treeAction(event.key, isRowOpen(row));
    if (action === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (action === 'toggle') toggle(row, active);
    else if (action === 'child') choose(active + 1);
    else if (action === 'parent') choose(row.parent < 0 ? active : row.parent);
    else choose(active, true);
  }

  function onClick(event: MouseEvent, row: AstRow, index: number): void {
    if (event.target instanceof Element && event.target.closest('[data-twisty]')) toggle(row, index);
    else choose(index, event.detail > 1);
  }

  return (
    <RowList
      role="tree"
      aria-label="Syntax tree"
      className={styles.tree}
      window={window}
      active={active}
      onRowRange={onRowRange}
      onActive={choose}
      onKeyDown={onKeyDown}
      {...cursor.listProps}
      rowProps={(row, index) => ({
        ...treeItemProps(row),
        onPointerEnter: () => cursor.mark(getSource(row)),
        onClick: (event) => onClick(event, row, index),
        children: <Node row={row} />,
      })}
    />
  );
}

function Node({ row: { depth, open, kind, name, detail, range } }: { row: AstRow }) {
  return (
    <>
      <Twisty depth={depth} open={open} />
      <span className={styles.label} data-kind={kind}>
        <span className={styles.kind}>{kind}</span>
        {name && <span className={styles.name}> {name}</span>}
        {detail && <span className={styles.detail}> {detail}</span>}{' '}
      </span>
      <span className={styles.range}>
        {`${range.line}:${range.column}–${range.endLine}:${range.endColumn}`}
      </span>
    </>
  );
}

import type { KeyboardEvent, MouseEvent } from 'react';
import { baseName } from '../../../lib/core';
import type { JsonRow, JsonRows, RowRange } from '../../../lib/views';
import { Message } from '../../_ui/message';
import styles from './json-view.module.css';
import { RowList } from './row-list';
import { isSelecting } from './selecting';
import { useChoice } from './use-choice';
import type { CursorRow } from './use-cursor-row';

interface JsonViewProps {
  label: string;
  window: JsonRows;
  /** Whether the rows are still those from before an edit. */
  isBehind?: boolean;
  cursor: CursorRow;
  /** Whether links to the source name their file. */
  namesFiles?: boolean;
  onRowRange(rowRange: RowRange): void;
}

export function JsonView({ label, window, isBehind, cursor, namesFiles, onRowRange }: JsonViewProps) {
  const active = cursor.held ?? window.revealed;
  const rowAt = (index: number) => window.rows[index - window.first];
  const choose = useChoice(cursor, rowAt, (row) => row.source);

  function onClick(event: MouseEvent, index: number): void {
    if (isSelecting(event.currentTarget)) return;
    const onLink = event.target instanceof Element && event.target.matches(`.${styles.link}`);
    choose(index, onLink);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || active === undefined) return;
    event.preventDefault();
    choose(active, true);
  }

  return (
    <RowList
      role="listbox"
      aria-label={label}
      aria-busy={isBehind}
      className={styles.json}
      window={window}
      active={active}
      onRowRange={onRowRange}
      onActive={choose}
      onKeyDown={onKeyDown}
      {...cursor.listProps}
      rowProps={(row, index) => ({
        'aria-posinset': index + 1,
        'aria-setsize': window.total,
        onPointerEnter: () => cursor.mark(row.source),
        onClick: (event) => onClick(event, index),
        children: <Line row={row} namesFile={namesFiles} />,
      })}
    />
  );
}

function Line({ row, namesFile }: { row: JsonRow; namesFile?: boolean }) {
  const { depth, key, text, type, comma, source, heads, generatedFor } = row;
  return (
    <>
      <span>
        {'  '.repeat(depth)}
        {type === 'removed' && <span className={styles.tag}>removed</span>}
        {key !== undefined && <span className={styles.key}>{key}</span>}
        {key !== undefined && ': '}
        <span className={styles[type]}>{text}</span>
        {comma && ','}
      </span>
      {heads && source && (
        <span className={styles.link} title={`Go to ${source.file}`}>
          {namesFile && `${baseName(source.file)}:`}
          {source.line}:{source.column}
        </span>
      )}
      {generatedFor !== undefined && (
        <span className={styles.tag}>
          from a macro, for <Message text={generatedFor} />
        </span>
      )}
    </>
  );
}

import { useEffect, useState } from 'react';
import type { Location, Range } from '../../../lib/core';
import { usePlayground, usePlaygroundStore } from '../store/context';
import type { PlaygroundData } from '../store/state';

export interface CursorRow {
  /** The editor's selection, for the pane to find; undefined while the user works in the pane. */
  reveal: Range | undefined;
  /** The row that the user has moved to, until the editor's selection changes. */
  held: number | undefined;
  /** These props make a `RowList` follow the selection, and clear the mark when the user leaves it. */
  listProps: { follow: string; onPointerLeave(): void; onBlur(): void };
  hold(index: number): void;
  release(): void;
  /** Holds a row, and selects and marks its text. With `jump`, the editor takes focus. */
  choose(index: number, source: Location | undefined, jump?: boolean): void;
  mark(source: Location | undefined): void;
}

function getSelectionKey({
  active,
  selection: { line, column, endLine, endColumn },
}: PlaygroundData): string {
  return [active, line, column, endLine, endColumn].join();
}

/** Ties a pane's active row to the editor's selection, in both directions. */
export function useCursorRow(): CursorRow {
  const store = usePlaygroundStore();
  const selection = usePlayground((state) => state.selection);
  const place = usePlayground(getSelectionKey);
  const [held, setHeld] = useState<{ index: number; place: string }>();
  if (held && held.place !== place) setHeld(undefined);

  const { mark, reveal } = store.getState();
  useEffect(() => () => mark(undefined), [mark]);

  const hold = (index: number): void => setHeld({ index, place: getSelectionKey(store.getState()) });
  return {
    reveal: held ? undefined : selection,
    held: held?.index,
    listProps: { follow: place, onPointerLeave: () => mark(undefined), onBlur: () => mark(undefined) },
    hold,
    release: () => setHeld(undefined),
    choose(index, source, jump = false) {
      if (source) reveal(source, { focus: jump });
      mark(jump ? undefined : source);
      hold(index);
    },
    mark,
  };
}

import { useEffect, useState } from 'react';
import type { Location } from '../../../lib/core';
import type { CursorRow } from './use-cursor-row';

/** Chooses a row, at once or when the worker has sent it: a key can move to a row that is not here yet. */
export function useChoice<Row>(
  cursor: CursorRow,
  rowAt: (index: number) => Row | undefined,
  getSource: (row: Row) => Location | undefined,
): (index: number, jump?: boolean) => void {
  const [waiting, setWaiting] = useState<{ index: number; jump: boolean }>();

  function choose(index: number, jump = false): void {
    const row = rowAt(index);
    setWaiting(row ? undefined : { index, jump });
    cursor.choose(index, row && getSource(row), jump);
  }

  useEffect(() => {
    if (!waiting) return;
    if (waiting.index !== cursor.held) setWaiting(undefined);
    else if (rowAt(waiting.index)) choose(waiting.index, waiting.jump);
  });
  return choose;
}

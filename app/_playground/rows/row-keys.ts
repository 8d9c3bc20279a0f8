import type { KeyboardEvent } from 'react';

/** The row that a key moves to in a list of `total`, without wrapping round; undefined for other keys. */
export function rowAfterKey(
  event: KeyboardEvent,
  active: number | undefined,
  total: number,
  page: number,
): number | undefined {
  if (total === 0 || event.altKey) return undefined;
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: page,
    PageUp: -page,
    End: total,
    Home: -total,
  };
  const step = steps[event.key];
  return step === undefined ? undefined : Math.max(0, Math.min(total - 1, (active ?? -1) + step));
}

/** What Left or Right does to a tree's row, where `open` is undefined for a leaf. */
export function treeAction(
  key: string,
  open: boolean | undefined,
): 'toggle' | 'child' | 'parent' | undefined {
  if (key === 'ArrowLeft') return open ? 'toggle' : 'parent';
  if (key === 'ArrowRight' && open !== undefined) return open ? 'child' : 'toggle';
  return undefined;
}

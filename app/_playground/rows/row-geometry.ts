import type { RowRange } from '../../../lib/views';

// Browsers cap an element's height, Firefox at about 17 million pixels. A longer list scrolls in proportion.
const MAX_LIST_HEIGHT = 8_000_000;
// Rows are requested in whole chunks, so that a small scroll requests nothing new.
const CHUNK = 16;

export const INITIAL_ROW_RANGE: RowRange = { first: 0, count: 3 * CHUNK };

/** The rows from `first` to `last`, and some to spare on either side. */
export function getRowRangeAround(first: number, last: number): RowRange {
  const from = Math.max(0, Math.floor(first / CHUNK - 1)) * CHUNK;
  return { first: from, count: Math.ceil(last / CHUNK + 1) * CHUNK - from };
}

/** The height of a list's element, and how many pixels of the list pass for each one scrolled. */
export function scrollSpace(
  total: number,
  viewport: number,
  rowHeight: number,
): { height: number; scale: number } {
  const full = total * rowHeight;
  if (full <= MAX_LIST_HEIGHT) return { height: full, scale: 1 };
  return { height: MAX_LIST_HEIGHT, scale: (full - viewport) / (MAX_LIST_HEIGHT - viewport) };
}

/** The offset into the list that shows a row: the least move for a near one, and a third down for a far one. */
export function offsetToShow(row: number, offset: number, viewport: number, rowHeight: number): number {
  const top = row * rowHeight;
  const nearest = Math.min(top, Math.max(offset, top + rowHeight - viewport));
  return Math.abs(nearest - offset) <= 2 * rowHeight ? nearest : Math.max(0, top - viewport / 3);
}

/** Where a key moves focus in a row or column of `length` items, wrapping round; undefined for other keys. */
export function indexAfterKey(
  key: string,
  index: number,
  length: number,
  direction: 'row' | 'column',
): number | undefined {
  if (key === 'Home') return 0;
  if (key === 'End') return length - 1;
  if (key === (direction === 'row' ? 'ArrowRight' : 'ArrowDown')) return (index + 1) % length;
  if (key === (direction === 'row' ? 'ArrowLeft' : 'ArrowUp')) return (index > 0 ? index : length) - 1;
  return undefined;
}

import type { Span } from './span';

/** The narrowest edit that turns one text into the other. */
export function diffText(before: string, after: string): Span & { text: string } {
  const shorter = Math.min(before.length, after.length);
  const start = longestMatch(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number) =>
    text.slice(text.length - to, text.length - from);
  const kept = longestMatch(
    shorter - start,
    (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to),
  );
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

// A binary search compares whole slices natively, which matters when every keystroke scans megabytes.
function longestMatch(limit: number, matches: (from: number, to: number) => boolean): number {
  let low = 0;
  let high = limit;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (matches(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

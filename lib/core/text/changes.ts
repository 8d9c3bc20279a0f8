import { getOwn } from '../json';
import type { Files } from '../paths';
import type { Span } from './span';

export interface Splice extends Span {
  text: string;
}

/** A change to a tree, in offsets of the true text. A splice in a file that is not there creates it. */
export type Change = ({ kind: 'splice'; file: string } & Splice) | { kind: 'delete'; file: string };

export function changesBetween(before: Files, after: Files): Change[] {
  if (before === after) return [];
  const changes: Change[] = [];
  for (const file of Object.keys(before)) {
    if (!Object.hasOwn(after, file)) changes.push({ kind: 'delete', file });
  }
  for (const [file, text] of Object.entries(after)) {
    const old = getOwn(before, file);
    if (old !== text) changes.push({ kind: 'splice', file, ...spliceBetween(old ?? '', text) });
  }
  return changes;
}

/** The narrowest replacement that turns one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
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

export function applySplice(text: string, splice: Splice): string {
  return text.slice(0, splice.start) + splice.text + text.slice(splice.end);
}

// Halving compares whole slices natively, which matters when every keystroke scans megabytes.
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

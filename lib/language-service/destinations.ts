import { getAnySyntax, type Snapshot } from '../analysis';
import { clip, type Location } from '../core';
import type { Destination, Destinations } from './types';

const MAX_LABEL_LENGTH = 200;

export function getFileStart(file: string): Location {
  return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
}

/** Puts text on one line and shortens it to fit a row or a hover. */
export function excerpt(text: string, maxLength = MAX_LABEL_LENGTH): string {
  const cut = clip(text, maxLength);
  return cut.replace(/\s+/g, ' ').trim() + (text.length > maxLength ? '…' : '');
}

/** Labels each location, or each of the first `limit`, with the text of its line. */
export function describeLines(
  snapshot: Snapshot,
  locations: readonly Location[],
  limit?: number,
): Destinations {
  const items = locations.slice(0, limit).map((location): Destination => {
    const lines = getAnySyntax(snapshot, location.file)?.lines;
    const span = lines?.lineSpan(location.line);
    const label = excerpt(lines?.text.slice(span?.start, span?.end) ?? '');
    return { kind: 'line', label, detail: '', location };
  });
  return { items, total: locations.length };
}

import type { Span } from '../../core';

/** A section runs from one marker at the left margin to the next. It parses alone as it does in its file. */
export function sectionAround(text: string, { start, end }: Span): Span {
  return { start: text.lastIndexOf('\n@', start - 1) + 1, end: text.indexOf('\n@', end) + 1 || text.length };
}

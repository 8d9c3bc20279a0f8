import type { Text } from '@codemirror/state';
import type { Position, Range, Span } from '../../../../lib/core';

export function toPosition(doc: Text, offset: number): Position {
  const { number, from } = doc.lineAt(offset);
  return { line: number, column: offset - from + 1 };
}

export function toRange(doc: Text, from: number, to: number): Range {
  const end = toPosition(doc, to);
  return { ...toPosition(doc, from), endLine: end.line, endColumn: end.column };
}

/** A position past the end of its line, or of the text, means that end. */
export function toOffset(doc: Text, { line, column }: Position): number {
  if (line > doc.lines) return doc.length;
  const { from, to } = doc.line(line);
  return Math.min(from + column - 1, to);
}

export function toSpan(doc: Text, range: Range): Span {
  return {
    start: toOffset(doc, range),
    end: toOffset(doc, { line: range.endLine, column: range.endColumn }),
  };
}

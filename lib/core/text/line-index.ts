import { partitionPoint } from '../search';
import type { Position, Range, Span } from './span';
import { BOM } from './strings';

/** Converts between offsets and positions. LF, CRLF and a lone CR each end a line, as they do in editors. */
export class LineIndex {
  #starts: number[] | undefined;

  constructor(readonly text: string) {}

  get lineCount(): number {
    return this.#lineStarts().length;
  }

  position(offset: number): Position {
    const starts = this.#lineStarts();
    const line = Math.max(
      1,
      partitionPoint(starts.length, (index) => (starts[index] ?? 0) <= offset),
    );
    return { line, column: Math.max(0, offset - (starts[line - 1] ?? 0)) + 1 };
  }

  range(span: Span): Range {
    const { line, column } = this.position(span.start);
    const end = this.position(span.end);
    return { line, column, endLine: end.line, endColumn: end.column };
  }

  /** A position past the end of its line, or of the text, means that end. */
  offset({ line, column }: Position): number {
    const { start, end } = this.lineSpan(line);
    return Math.min(start + column - 1, end);
  }

  span(range: Range): Span {
    return { start: this.offset(range), end: this.offset({ line: range.endLine, column: range.endColumn }) };
  }

  /** A line without its line end. */
  lineSpan(line: number): Span {
    const starts = this.#lineStarts();
    const start = starts[line - 1] ?? this.text.length;
    const next = starts[line];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: next - (next - start >= 2 && this.text.startsWith('\r\n', next - 2) ? 2 : 1) };
  }

  // The index is built on first use, because most files have no diagnostic and are never on screen.
  #lineStarts(): number[] {
    if (this.#starts) return this.#starts;
    const starts = [this.text.startsWith(BOM) ? 1 : 0];
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(this.text)) starts.push(lineEnd.lastIndex);
    this.#starts = starts;
    return starts;
  }
}

import { partitionPoint } from '../search';
import { diffText } from './diff-text';
import type { Position, Range, Span } from './span';
import { BOM } from './strings';

/** Converts between offsets and positions. LF, CRLF and a lone CR each end a line, as they do in editors. */
export class LineIndex {
  #starts: Int32Array | undefined;

  /** Given the index of an earlier version of the text, it reads only the part that differs. */
  constructor(
    readonly text: string,
    earlier?: LineIndex,
  ) {
    if (earlier) this.#starts = earlier.#starts && updateStarts(earlier.#starts, earlier.text, text);
  }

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
  #lineStarts(): Int32Array {
    this.#starts ??= new Int32Array(findStarts(this.text, 0, Infinity));
    return this.#starts;
  }
}

/** Finds the starts of lines from one offset to another, both included. */
function findStarts(text: string, from: number, to: number): number[] {
  const starts = from === 0 ? [text.startsWith(BOM) ? 1 : 0] : [];
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = Math.max(0, from - 1);
  while (lineEnd.test(text) && lineEnd.lastIndex <= to) starts.push(lineEnd.lastIndex);
  return starts;
}

function updateStarts(known: Int32Array, before: string, text: string): Int32Array {
  const { start, end } = diffText(before, text);
  const by = text.length - before.length;
  const countBefore = (offset: number): number =>
    partitionPoint(known.length, (index) => (known[index] ?? 0) < offset);
  // Whether a line starts at an offset depends on the characters on both sides of it.
  const head = known.subarray(0, start === 0 ? 0 : Math.max(1, countBefore(start)));
  const found = findStarts(text, start, end + by);
  const tail = known.subarray(Math.max(1, countBefore(end + 1)));
  const starts = new Int32Array(head.length + found.length + tail.length);
  starts.set(head);
  starts.set(found, head.length);
  const at = head.length + found.length;
  for (let index = 0; index < tail.length; index++) starts[at + index] = (tail[index] ?? 0) + by;
  return starts;
}

import {
  applyTextEdits,
  BOM,
  detectLineEnd,
  diffText,
  LineIndex,
  type Range,
  type Span,
  type TextEdit,
  toOffsets,
} from '../../../lib/core';

/** Lines of a text in which a leading U+FEFF is a character like any other. */
class ShownLines extends LineIndex {
  constructor(text: string) {
    super(BOM + text);
  }
}

/**
 * A file as it is saved. Editors show it with `\n` for every line end and with no byte order mark;
 * this carries their edits back, leaving every other character as it was.
 */
export class ExactText {
  readonly #bom: string;
  readonly #body: string;
  /** The lines of the text before the latest edit, from which those of this one are found without reading it all. */
  readonly #earlier: LineIndex | undefined;
  /** The line ending is kept through edits, so that emptying a CRLF file does not make it LF. */
  readonly #lineEnd: string;

  private constructor(bom: string, body: string, lineEnd: string, earlier?: LineIndex) {
    this.#earlier = earlier;
    this.#bom = bom;
    this.#body = body;
    this.#lineEnd = lineEnd;
  }

  static of(text: string): ExactText {
    const bom = text.startsWith(BOM) ? BOM : '';
    return new ExactText(bom, text.slice(bom.length), detectLineEnd(text));
  }

  get saved(): string {
    return this.#bom + this.#body;
  }

  get shown(): string {
    return this.#body.replace(/\r\n?/g, '\n');
  }

  /** Every range refers to the text before any of the edits. */
  edit(edits: readonly TextEdit<Range>[]): ExactText {
    // A mark in front copies the text at twice its size, so it is added only to protect a U+FEFF that is shown.
    const mark = this.#body.startsWith(BOM) ? BOM : '';
    const lines = new LineIndex(mark + this.#body, this.#earlier);
    const exact = keepLinesApart(lines.text, toOffsets(lines, edits, this.#lineEnd));
    return new ExactText(
      this.#bom,
      applyTextEdits(lines.text, exact).slice(mark.length),
      this.#lineEnd,
      lines,
    );
  }
}

/** Finds the edit between two shown texts. The caret, at the end of what was typed, tells equal lines apart. */
export function editBetween(before: string, after: string, caret = after.length): TextEdit<Range> {
  const tail = before.endsWith(after.slice(caret)) ? after.length - caret : 0;
  let { start, end, text } = diffText(
    before.slice(0, before.length - tail),
    after.slice(0, after.length - tail),
  );
  // Monaco widens a range that splits a surrogate pair, but not the text that goes with it.
  if (/[\uD800-\uDBFF]/.test(before.charAt(start - 1))) text = before.charAt(--start) + text;
  if (/[\uDC00-\uDFFF]/.test(before.charAt(end))) text += before.charAt(end++);
  return { ...new ShownLines(before).range({ start: start + BOM.length, end: end + BOM.length }), text };
}

/**
 * Lists the status bar's notes on a file's byte order mark and line endings. Given `crlfText`, an earlier version with
 * no other line end than CRLF, it searches only what differs from that.
 */
export function describeEncoding(text: string, crlfText = ''): string[] {
  const isCrlf = detectLineEnd(text) === '\r\n';
  const isMixed = isCrlf ? addsOtherLineEnd(crlfText, text) : text.includes('\r');
  const lineEnds = isMixed ? 'Mixed line ends' : isCrlf && 'CRLF';
  return [text.startsWith(BOM) && 'BOM', lineEnds].filter((note) => note !== false);
}

function addsOtherLineEnd(before: string, after: string): boolean {
  const { start, text } = diffText(before, after);
  const other = /\r(?!\n)|(?<!\r)\n/g;
  other.lastIndex = start - 1;
  return other.test(after.slice(0, after.indexOf('\n', start + text.length) + 1 || undefined));
}

/** A lone CR that came to stand before an LF would fuse with it, and two line ends would become one. */
function keepLinesApart(text: string, edits: readonly TextEdit<Span>[]): TextEdit<Span>[] {
  const joined: TextEdit<Span>[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last?.end === edit.start) Object.assign(last, { end: edit.end, text: last.text + edit.text });
    else joined.push({ ...edit });
  }
  for (const edit of joined)
    if (text[edit.start - 1] === '\r' && (edit.text[0] ?? text[edit.end]) === '\n')
      edit.text = `\r${edit.text}`;
  return joined;
}

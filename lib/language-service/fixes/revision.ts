import { applyTextEdits, LineIndex, type Span, type TextEdit, toOffsets, toTextEdit } from '../../core';
import { composeEdits } from './compose';

/** Tracks one file through several rounds of edits, and combines them into edits of the original text. */
export class Revision {
  readonly #first: LineIndex;
  #lines: LineIndex;
  #composed: TextEdit<Span>[] = [];
  #round: TextEdit[] = [];
  /** The offsets that this round's edits cover or touch. */
  #taken: Uint8Array | undefined;

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.#first = this.#lines = new LineIndex(text);
  }

  hasRoomFor(edit: TextEdit): boolean {
    const { start, end } = this.#lines.span(edit);
    return !this.#taken?.subarray(start, end + 1).includes(1);
  }

  add(edit: TextEdit): void {
    const { start, end } = this.#lines.span(edit);
    this.#taken ??= new Uint8Array(this.#lines.text.length + 1);
    this.#taken.fill(1, start, end + 1);
    this.#round.push(edit);
  }

  /** Applies the edits that were added, and gives the text after them. */
  endRound(): string {
    const lines = this.#lines;
    if (this.#round.length === 0) return lines.text;
    const round = toOffsets(lines, this.#round);
    this.#lines = new LineIndex(applyTextEdits(lines.text, round));
    this.#composed = composeEdits(this.#composed, round, this.#lines.text);
    this.#round = [];
    this.#taken = undefined;
    return this.#lines.text;
  }

  edits(): TextEdit[] {
    return this.#composed.map((edit) =>
      toTextEdit(this.file, this.#first, { ...edit, text: edit.text.replaceAll('\r\n', '\n') }),
    );
  }
}

import { applyTextEdits, type TextEdit } from '../../core/text/edits';
import { LineIndex } from '../../core/text/line-index';
import { lineEndOf } from '../../core/text/strings';
import { composePatches, type Patch, withTexts } from './compose';

/** One file's text through rounds of edits, which it gives back as one round on the first text. */
export class Revision {
  readonly #first: LineIndex;
  #lines: LineIndex;
  #patches: Patch[] = [];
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
    const lineEnd = lineEndOf(lines.text);
    const patches = this.#round.map((edit) => ({
      ...lines.span(edit),
      length: edit.text.replaceAll('\n', lineEnd).length,
    }));
    this.#patches = composePatches(this.#patches, patches);
    this.#lines = new LineIndex(applyTextEdits(lines.text, this.#round));
    this.#round = [];
    this.#taken = undefined;
    return this.#lines.text;
  }

  edits(): TextEdit[] {
    return withTexts(this.#patches, this.#lines.text).map((splice) => ({
      kind: 'replace',
      file: this.file,
      ...this.#first.range(splice),
      text: splice.text.replaceAll('\r\n', '\n'),
    }));
  }
}

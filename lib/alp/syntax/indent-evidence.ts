import { canHold, type Frame, type Frames, type LineKind } from './frames';
import { INDENT, type Level, type LineCursor } from './indentation';

/** The indentation widths of the non-blank lines of multi-line text. */
export interface TextLayout {
  least: number;
  greatest: number;
  first: number;
  /** The start of the last line, or of the key's line when the text is empty. */
  lastLine: number;
}

/** Observes a trial parse of one section, to score how well a tab width fits it and to detect ambiguous nesting. */
export class IndentEvidence {
  /** Counts lines that neither align with their siblings nor stand one level under their parent. */
  irregularLines = 0;
  /** Counts keys with no children. These are rare, unless the children were misread as siblings. */
  emptyKeys = 0;
  #hasAmbiguousLine = false;
  #hasWrongWidth = false;
  #hasIndentedText = false;
  readonly #childIndents = new WeakMap<Frame, Set<number>>();

  get isAmbiguous(): boolean {
    // With wrong widths, indentation inside multi-line text may be content or part of the same mistake.
    if (this.#hasWrongWidth && this.#hasIndentedText) return true;
    return this.#hasAmbiguousLine || (this.emptyKeys > 0 && this.irregularLines > 0);
  }

  /** Records that the current line is about to become a child of `frame`. */
  addLine({ indent, oddIndent }: LineCursor, { open, step }: Frames, frame: Frame, kind: LineKind): void {
    const siblings = this.#childIndents.get(frame);
    const isRegular = siblings
      ? siblings.has(indent)
      : indent === frame.expected || indent === frame.indent + step;
    const isRight = oddIndent === -1 && indent === frame.canonical && indent === frame.expected;
    this.#childIndents.set(frame, (siblings ?? new Set<number>()).add(indent));
    if (!isRegular) this.irregularLines++;
    if (indent > frame.indent && indent !== frame.expected) this.#hasWrongWidth = true;

    const isStray = !isRegular && !isRight;
    const isLinedUp = (other: Frame): boolean =>
      this.#childIndents.get(other)?.has(indent) ?? indent === other.indent + step;
    const couldBeParent = (other: Frame): boolean =>
      other !== frame && canHold(other, kind) && (isStray || isLinedUp(other));
    const couldBeTopLevel = isStray && indent < INDENT && (kind === 'block' || kind === 'directive');
    if (couldBeTopLevel || open.some(couldBeParent)) this.#hasAmbiguousLine = true;

    const last = open.at(-1);
    if (!last || last === frame || last.container || kind !== 'property') return;
    this.emptyKeys++;
    // A key one level in from a dash may be the item's second key, or a child of its first key.
    if (frame.isItemMap && !siblings && !isRight) this.#hasAmbiguousLine = true;
  }

  /** Records multi-line text and the level at which it belongs. */
  addText({ least, greatest }: TextLayout, { expected }: Level, step: number): void {
    const keyIndent = expected - INDENT;
    const isEmpty = least === Infinity;
    const isRegular = least === expected || least === keyIndent + step;
    // Where text is no deeper than its key, nothing shows which line is its last.
    if (isEmpty || least <= keyIndent) this.#hasAmbiguousLine = true;
    if (!isRegular) this.irregularLines++;
    if (isEmpty) return;
    if (least < expected) this.#hasWrongWidth = true;
    if (greatest > least || (least > expected && !isRegular)) this.#hasIndentedText = true;
  }

  /** Records the blanks after a margin that is not all spaces. A tab among them may be content or indentation. */
  addTextIndent(blanks: string): void {
    if (/[^ ]/.test(blanks)) this.#hasAmbiguousLine = true;
  }
}

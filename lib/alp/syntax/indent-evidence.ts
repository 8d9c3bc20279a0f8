import { type Frame, type Frames, type LineKind, suits } from './frames';
import { INDENT, type Level, type LineCursor } from './indentation';

/** The widths of the indentation of a text's lines, blank ones aside. */
export interface TextLayout {
  least: number;
  greatest: number;
  first: number;
  /** Where the last line starts; with no lines, where the key's does. */
  lastLine: number;
}

/** Watches a parse of one section, to tell how well a tab width explains its lines, and what it leaves in doubt. */
export class IndentEvidence {
  /** Lines that stand neither with their siblings nor one level under their parent. */
  irregularLines = 0;
  /** Keys with nothing under them. They are rare, unless their children were taken for siblings. */
  emptyKeys = 0;
  #hasDoubtfulLine = false;
  #hasWrongWidth = false;
  #hasIndentedText = false;
  readonly #childIndents = new WeakMap<Frame, Set<number>>();

  get isAmbiguous(): boolean {
    // Whatever changed the widths may have changed those inside the text, or not.
    if (this.#hasWrongWidth && this.#hasIndentedText) return true;
    return this.#hasDoubtfulLine || (this.emptyKeys > 0 && this.irregularLines > 0);
  }

  /** The current line is about to become a child of `frame`. */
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
      other !== frame && suits(other, kind) && (isStray || isLinedUp(other));
    const couldBeTopLevel = isStray && indent < INDENT && (kind === 'block' || kind === 'directive');
    if (couldBeTopLevel || open.some(couldBeParent)) this.#hasDoubtfulLine = true;

    const last = open.at(-1);
    if (!last || last === frame || last.container || kind !== 'property') return;
    this.emptyKeys++;
    // One level in from a dash is where some put an item's second key, and others the first key's children.
    if (frame.isItemMap && !siblings && !isRight) this.#hasDoubtfulLine = true;
  }

  /** Multi-line text that belongs at `level`. */
  addText({ least, greatest }: TextLayout, { expected }: Level, step: number): void {
    const keyIndent = expected - INDENT;
    const isEmpty = least === Infinity;
    const isRegular = least === expected || least === keyIndent + step;
    // Where text is no deeper than its key, nothing shows which line is its last.
    if (isEmpty || least <= keyIndent) this.#hasDoubtfulLine = true;
    if (!isRegular) this.irregularLines++;
    if (isEmpty) return;
    if (least < expected) this.#hasWrongWidth = true;
    if (greatest > least || (least > expected && !isRegular)) this.#hasIndentedText = true;
  }

  /** What a line of text starts with, after a margin that is not all spaces. A tab there may stand for spaces too. */
  addTextIndent(blanks: string): void {
    if (/[^ ]/.test(blanks)) this.#hasDoubtfulLine = true;
  }
}

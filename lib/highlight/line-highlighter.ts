import { HIGHLIGHTERS, type Notation } from './highlighters';

/** The rest of a longer line is left plain, so that a key costs little in a line of any length. */
export const MAX_HIGHLIGHTED_LENGTH = 20_000;

/** The lines that are coloured the same whatever comes before them. Markdown has none, since any line may be in a fence. */
const INDEPENDENT_LINE: Partial<Record<Notation, RegExp>> = {
  alp: /^\S/,
  yaml: /^(?:[\w-]+:|---)(?:\s|$)/,
  plaintext: /^/,
};

/** Colours any line of a long text, reading as few of the lines above it as it can. Lines are counted from 1. */
export class LineHighlighter {
  readonly #notation: Notation;
  /** The state at the start of each line for which it is known. */
  readonly #states: string[] = [];

  constructor(notation: Notation) {
    this.#notation = notation;
  }

  highlight(line: number, readLine: (line: number) => string) {
    const isIndependent = (at: number) => INDEPENDENT_LINE[this.#notation]?.test(readLine(at));
    let at = line;
    while (at > 1 && this.#states[at] === undefined && !isIndependent(at)) at--;
    for (; ; at++) {
      const text = readLine(at).slice(0, MAX_HIGHLIGHTED_LENGTH);
      const { tokens, state } = HIGHLIGHTERS[this.#notation](text, this.#states[at] ?? '');
      this.#states[at + 1] = state;
      if (at === line) return tokens;
    }
  }

  /** Call this with the first line that an edit changed. */
  forgetAfter(line: number): void {
    this.#states.length = line + 1;
  }
}

import { partitionPoint } from '../../core';

/** Builds a value with its escapes resolved, and maps each of its indexes back to the source. */
export class CookedText {
  value = '';
  /** Where the value holds a `${` that was written `\${`. */
  readonly literalDollars = new Set<number>();
  readonly #indexes: number[] = [];
  readonly #offsets: number[] = [];

  append(text: string, offset: number): void {
    this.#indexes.push(this.value.length);
    this.#offsets.push(offset);
    this.value += text;
  }

  appendLiteralDollar(offset: number): void {
    this.literalDollars.add(this.value.length);
    this.append('$', offset);
  }

  /** Unquoted and multi-line text have one escape only: `\${`. */
  appendUnquoted(text: string, offset: number): void {
    let done = 0;
    for (let at = text.indexOf('\\${'); at !== -1; at = text.indexOf('\\${', done)) {
      this.append(text.slice(done, at), offset + done);
      this.appendLiteralDollar(offset + at + 1);
      done = at + 2;
    }
    this.append(text.slice(done), offset + done);
  }

  /** The offset in the file of an index into the value. */
  readonly toOffset = (index: number): number => {
    const piece = partitionPoint(this.#indexes.length, (at) => (this.#indexes[at] ?? 0) <= index) - 1;
    return (this.#offsets[piece] ?? 0) + index - (this.#indexes[piece] ?? 0);
  };
}

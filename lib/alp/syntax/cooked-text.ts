import { partitionPoint } from '../../core/search';
import { BACKSLASH } from './characters';
import type { Reader } from './reader';

/** A value being put together from pieces of source, which remembers where each piece came from. */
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
  appendUnquoted(reader: Reader, start: number, end: number): void {
    let done = start;
    for (
      let dollar = reader.dollars.next(start + 1);
      dollar < end;
      dollar = reader.dollars.next(dollar + 2)
    ) {
      if (reader.source.charCodeAt(dollar - 1) !== BACKSLASH) continue;
      this.append(reader.source.slice(done, dollar - 1), done);
      this.appendLiteralDollar(dollar);
      done = dollar + 1;
    }
    this.append(reader.source.slice(done, end), done);
  }

  /** The offset in the file of an index into the value. */
  readonly offsetOf = (index: number): number => {
    const piece = partitionPoint(this.#indexes.length, (at) => (this.#indexes[at] ?? 0) <= index) - 1;
    return (this.#offsets[piece] ?? 0) + index - (this.#indexes[piece] ?? 0);
  };
}

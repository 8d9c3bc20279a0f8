import { read } from './digraph';

/** Rows of whole numbers, written in order into one growing array. */
export class Rows {
  #values: Int32Array;
  #size = 0;
  readonly #starts: Int32Array;
  #rowCount = 0;

  constructor(rowCount = 0) {
    this.#starts = new Int32Array(rowCount + 1);
    this.#values = new Int32Array(rowCount * 4 + 4);
  }

  /** The rows, end to end. */
  get values(): Int32Array {
    return this.#values.subarray(0, this.#size);
  }

  /** Where a row begins among the values, and so where the one before it ends. */
  start(row: number): number {
    return read(this.#starts, row);
  }

  at(row: number, column: number): number {
    return read(this.#values, this.start(row) + column);
  }

  push(value: number): void {
    if (this.#size === this.#values.length) {
      const grown = new Int32Array(this.#size * 2);
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values[this.#size++] = value;
  }

  endRow(): void {
    this.#starts[++this.#rowCount] = this.#size;
  }
}

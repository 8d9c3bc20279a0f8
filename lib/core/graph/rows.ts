import { partitionPoint } from '../search';
import { NONE, read } from './digraph';

/** How the items of a list are numbered after a change to it. Those that stay keep their order. */
export interface Renumbering {
  /** For each item, its earlier number, or `NONE`. */
  wasAt: Int32Array;
  /** For each earlier item, its number now, or `NONE`. */
  isAt: Int32Array;
  /** True when every item has the number that it had. */
  keepsNumbers: boolean;
}

/** Rows of whole numbers, written in order into one growing array. */
export class Rows {
  #values: Int32Array;
  #size = 0;
  readonly #starts: Int32Array;
  #rowCount = 0;

  constructor(rowCount = 0, capacity = rowCount * 4) {
    this.#starts = new Int32Array(rowCount + 1);
    this.#values = new Int32Array(capacity + 4);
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

  row(row: number): Int32Array {
    return this.#values.subarray(this.start(row), this.start(row + 1));
  }

  /** The row that holds a place among the values. */
  findRow(place: number): number {
    return partitionPoint(this.#rowCount, (row) => this.start(row + 1) <= place);
  }

  /** Lists the rows that hold any of these values, which are numbers of rows. A row may come more than once. */
  findRowsWith(wanted: readonly number[]): number[] {
    const found: number[] = [];
    if (wanted.length === 0) return found;
    const isWanted = new Uint8Array(this.#rowCount);
    for (const value of wanted) isWanted[value] = 1;
    const { values } = this;
    for (let place = 0; place < values.length; place++) {
      const value = read(values, place);
      if (value !== NONE && isWanted[value]) found.push(this.findRow(place));
    }
    return found;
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

  /**
   * For rows whose values are numbers of rows: gives them renumbered, with the rows of `changed` at the ascending
   * `numbers`. Those must include every new row, and every row that holds `NONE` or the number of a dropped one. Returns these
   * very rows when nothing differs.
   */
  patch(renumbering: Renumbering, numbers: readonly number[], changed: Rows): Rows {
    const { wasAt, isAt, keepsNumbers } = renumbering;
    if (keepsNumbers && numbers.every((number, row) => this.hasSameRow(renumbering, number, changed, row)))
      return this;
    const result = new Rows(wasAt.length, this.#size + changed.#size);
    let next = 0;
    for (let row = 0; row < wasAt.length; ) {
      if (numbers[next] === row) {
        for (const value of changed.row(next++)) result.push(value);
        result.endRow();
        row++;
      } else {
        // Rows that were neighbours before are copied in one go.
        const was = read(wasAt, row);
        const most = (numbers[next] ?? wasAt.length) - row;
        const count = partitionPoint(most, (index) => wasAt[row + index] === was + index);
        result.#copyRows(this, was, count, isAt);
        row += count;
      }
    }
    return result;
  }

  #copyRows(source: Rows, first: number, count: number, isAt: Int32Array): void {
    const start = source.start(first);
    const values = source.#values.subarray(start, source.start(first + count));
    const ends = source.#starts.subarray(first + 1, first + 1 + count);
    const [ownValues, ownEnds] = [
      this.#values.subarray(this.#size),
      this.#starts.subarray(this.#rowCount + 1),
    ];
    const shift = this.#size - start;
    for (let place = 0; place < values.length; place++) ownValues[place] = isAt[values[place] ?? 0] ?? NONE;
    for (let row = 0; row < count; row++) ownEnds[row] = (ends[row] ?? 0) + shift;
    this.#size += values.length;
    this.#rowCount += count;
  }

  /** Whether a row of `other` holds what these rows, renumbered, would hold at `number`. */
  hasSameRow({ wasAt, isAt }: Renumbering, number: number, other: Rows, row: number): boolean {
    const was = read(wasAt, number);
    if (was === NONE) return false;
    const [own, others] = [this.row(was), other.row(row)];
    return own.length === others.length && own.every((value, column) => read(isAt, value) === others[column]);
  }
}

import { cached, partitionPoint } from '../../core';
import { quoteForRow } from './quote';

/** One line of a value as `JSON.stringify(value, null, 2)` prints it. */
export interface JsonLine {
  depth: number;
  /** The key as a quoted JSON string. */
  key: string | undefined;
  /** A long string is cut short with `…`. */
  text: string;
  type: 'string' | 'number' | 'keyword' | 'bracket';
  comma: boolean;
}

/** The lists and objects around a line, innermost first. A bracket's line is inside what it opens or closes. */
export interface JsonContainer {
  value: object;
  parent: JsonContainer | undefined;
}

export interface PlacedLine {
  line: JsonLine;
  holder: JsonContainer | undefined;
  /** The line holds the opening bracket of `holder`. */
  opens: boolean;
}

interface Layout {
  entries: [key: string, value: unknown][];
  /** The line of each entry, and then that of the closing bracket. */
  starts: number[];
}

export const TOP_LEVEL = { depth: 0, key: undefined, comma: false };

/** Prints any range of a large value's lines without printing the rest. Values must not change while it is in use. */
export class JsonLines {
  readonly #layouts = new Map<object, Layout>();

  count(value: unknown): number {
    return hasEntries(value) ? (this.#layout(value).starts.at(-1) ?? 0) + 1 : 1;
  }

  /** The line, from 0, that opens the last of a chain of values, each of which directly holds the next. */
  lineOf(chain: readonly object[]): number {
    let line = 0;
    for (const [depth, value] of chain.slice(0, -1).entries()) {
      const { entries, starts } = this.#layout(value);
      line += starts[entries.findIndex((entry) => entry[1] === chain[depth + 1])] ?? 0;
    }
    return line;
  }

  /** The lines of a value after the first `skip`. */
  *from(
    value: unknown,
    skip: number,
    { depth, key, comma }: Pick<JsonLine, 'depth' | 'key' | 'comma'> = TOP_LEVEL,
    parent?: JsonContainer,
  ): Generator<PlacedLine> {
    if (!hasEntries(value)) {
      if (skip <= 0) yield { line: { depth, key, comma, ...leaf(value) }, holder: parent, opens: false };
      return;
    }
    const isList = Array.isArray(value);
    const holder = { value, parent };
    const { entries, starts } = this.#layout(value);
    if (skip <= 0) {
      const line: JsonLine = { depth, key, text: isList ? '[' : '{', type: 'bracket', comma: false };
      yield { line, holder, opens: true };
    }
    const first = partitionPoint(entries.length, (index) => (starts[index + 1] ?? 0) <= skip);
    for (let index = first; index < entries.length; index++) {
      const [name = '', child] = entries[index] ?? [];
      const childKey = isList ? undefined : quoteForRow(name);
      const place = { depth: depth + 1, key: childKey, comma: index < entries.length - 1 };
      yield* this.from(child, skip - (starts[index] ?? 0), place, holder);
    }
    if (skip <= (starts.at(-1) ?? 0)) {
      const line: JsonLine = { depth, key: undefined, text: isList ? ']' : '}', type: 'bracket', comma };
      yield { line, holder, opens: false };
    }
  }

  #layout(value: object): Layout {
    return cached(this.#layouts, value, () => {
      const entries = Object.entries(value).filter((entry) => entry[1] !== undefined);
      const starts = [1];
      for (const [, child] of entries) starts.push((starts.at(-1) ?? 0) + countLines(child));
      return { entries, starts };
    });
  }
}

export function countLines(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  let lines = 0;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (child !== undefined) lines += countLines(child);
  }
  return lines === 0 ? 1 : lines + 2;
}

function hasEntries(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) ? value.length > 0 : Object.values(value).some((child) => child !== undefined);
}

function leaf(value: unknown): Pick<JsonLine, 'text' | 'type'> {
  if (typeof value === 'string') return { text: quoteForRow(value), type: 'string' };
  const text = JSON.stringify(value);
  if (typeof value === 'number') return { text, type: 'number' };
  return { text, type: typeof value === 'boolean' || value === null ? 'keyword' : 'bracket' };
}

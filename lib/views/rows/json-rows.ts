import { count, type Location } from '../../core';
import { countLines, type JsonLine } from './json-lines';
import type { RowWindow } from './row-window';

export interface JsonRow extends Omit<JsonLine, 'type'> {
  /** A `removed` row marks a block that `!if` left out of the JSON. */
  type: JsonLine['type'] | 'removed';
  /** The text that the row came from. */
  source?: Location;
  /** The row starts an object or node, so its `source` is worth showing. */
  heads?: boolean;
  /** For a macro's result, the item that it was made for, quoted as in a message. */
  generatedFor?: string;
}

export interface JsonRows extends RowWindow<JsonRow> {
  /** The first row of what the cursor is in. */
  revealed: number | undefined;
}

// Much longer JSON would exceed the longest string that a browser can hold.
const MAX_LINES_COPIED = 2_000_000;

export function jsonText(value: unknown): string {
  const lines = countLines(value);
  if (lines > MAX_LINES_COPIED) {
    throw new Error(
      `This JSON has ${count(lines, 'line')}; at most ${count(MAX_LINES_COPIED, 'line')} can be copied.`,
    );
  }
  return `${JSON.stringify(value, null, 2)}\n`;
}

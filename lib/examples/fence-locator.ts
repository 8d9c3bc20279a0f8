import type { LineIndex } from '../core';
import type { CodeBlock } from './block';
import type { Locate } from './source-map';

export interface Fence extends CodeBlock {
  /** The line of the Markdown file that opens it. */
  line: number;
  /** How many lines lie between that one and the code, as a directive's options do. */
  skipped?: number;
}

/** Makes the function that gives the place in a Markdown file for a position in one of its fences. */
export function createFenceLocator(file: string, page: LineIndex, fences: readonly Fence[]): Locate {
  const texts = fences.map(({ text }) => text.split(/\r?\n/));
  return (block, { line, column }) => {
    const { info = '', line: opening = 1, skipped = 0 } = fences[block] ?? {};
    const pageLine = line === 0 ? opening : opening + skipped + line;
    const { start, end } = page.lineSpan(pageLine);
    // What Markdown takes from a line, it takes from the start.
    const written = page.text.slice(start, end);
    const margin =
      line === 0
        ? written.trimEnd().length - info.length
        : written.length - (texts[block]?.[line - 1]?.length ?? 0);
    return { file, line: pageLine, column: Math.max(1, column + margin) };
  };
}

import { LineIndex } from '../../../lib/core';

// The light editor lays out all of its text at each key, and has about ten DOM nodes for each line.
const MAX_LENGTH = 30_000;
export const MAX_LINES = 1_000;

/** Whether a text is too long for the light editor. */
export function isLongText(text: string): boolean {
  return text.length > MAX_LENGTH || new LineIndex(text).lineCount > MAX_LINES;
}

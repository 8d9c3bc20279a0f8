import { clip } from '../../core';

const MAX_TEXT_LENGTH = 400;

/** Text as a JSON string that fits a row. */
export function quoteForRow(text: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return JSON.stringify(text);
  return `${JSON.stringify(clip(text, MAX_TEXT_LENGTH)).slice(0, -1)}…`;
}

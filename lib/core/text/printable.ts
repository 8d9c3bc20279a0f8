import { codePointName } from './wording';

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029\uFFFE\uFFFF]/gu;

/** One line that is safe on a terminal: control characters and changes of writing direction are spelled out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => `<${codePointName(found)}>`);
}

/** As `printable`, for text of several lines: line ends and tabs stay. */
export function printableLines(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\n\t]+/g, printable);
}

/** Escapes the control characters that JSON and YAML writers leave raw inside their quotes. */
export function escapeHighControls(serialized: string): string {
  return serialized.replace(/[\u007F-\u009F]/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`);
}

/** Indented JSON with a final newline, safe on a terminal. */
export function printJson(value: unknown): string {
  return `${escapeHighControls(JSON.stringify(value, null, 2))}\n`;
}

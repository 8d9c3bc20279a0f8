import { type LineIndex, printable, type Range } from '../core';
import type { Colour, Paint } from './colour';

const MAX_CHARACTERS_BEFORE = 60;
const MAX_WIDTH = 110;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30FF\uFF01-\uFF60]/gu;

/** A range's first line with the range underlined. A long line is shown only around the range. */
export function codeFrame(lines: LineIndex, range: Range, colour: Colour, paint: Paint): string {
  const line = lines.lineSpan(range.line);
  const span = lines.span(range);
  const from = Math.max(line.start, span.start - MAX_CHARACTERS_BEFORE);
  const to = Math.min(line.end, from + MAX_WIDTH);
  const end = Math.max(span.start, Math.min(span.end, to));
  const align = (offset: number): number => alignToCodePoint(lines.text, offset);
  const shown = (start: number, stop: number): string =>
    printable(lines.text.slice(align(start), align(stop)).replaceAll('\t', '→   '));

  const before = (from > line.start ? '…' : '') + shown(from, span.start);
  const marked = shown(span.start, end);
  const after = shown(end, to) + (to < line.end ? '…' : '');
  const number = String(range.line).padStart(4);
  const underline =
    ' '.repeat(measureWidth(before)) + paint(colour, '^'.repeat(Math.max(1, measureWidth(marked))));
  return (
    `${paint('dim', `${number} |`)} ${before}${marked}${after}\n` +
    `${paint('dim', `${' '.repeat(number.length)} |`)} ${underline}\n`
  );
}

/** Moves an offset out of the middle of a surrogate pair. */
function alignToCodePoint(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset + 1 : offset;
}

function measureWidth(text: string): number {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, '').replace(WIDE, '  ')].length;
}

import { AT, BANG, DASH } from './characters';
import { CookedText } from './cooked-text';
import type { TextLayout } from './indent-evidence';
import { INDENT, type Level } from './indentation';
import { startsProperty } from './keys';
import type { Reader } from './reader';
import { cook, scalar, type ValueMode } from './scalars';
import type { Scalar } from './tree';

/**
 * multiline ::= "|" newline (indent text newline)*
 * `start` and `markerEnd` span the `|`. The text belongs at `level`, and `step` is the author's indentation width.
 */
export function readMultiline(
  reader: Reader,
  start: number,
  markerEnd: number,
  level: Level,
  step: number,
  use: ValueMode,
): Scalar {
  const layout = measureText(reader, level);
  const margin = findMargin(layout, level, step);
  reader.evidence?.addText(layout, level, step);
  const cooked = new CookedText();
  cooked.append('', markerEnd);
  let end = markerEnd;
  let lineBreaks = 0;
  while (reader.lineStart < layout.lastLine && reader.advance()) {
    if (reader.start !== reader.end) {
      if (lineBreaks > 0) cooked.append('\n'.repeat(lineBreaks), end);
      readLine(reader, level, margin, cooked);
      end = reader.end;
      lineBreaks = 0;
    }
    lineBreaks++;
  }
  return cook(reader, scalar('Multiline', start, end, reader.original.slice(start, end), ''), cooked, use);
}

/** Looks ahead to the end of the text. */
function measureText(reader: Reader, level: Level): TextLayout {
  const { lineStart } = reader;
  const layout = { least: Infinity, greatest: 0, first: 0, lastLine: lineStart };
  while (reader.advance()) {
    if (reader.start === reader.end) continue;
    const isFirst = layout.lastLine === lineStart;
    if (!continuesText(reader, level, isFirst || layout.first <= level.expected - INDENT)) break;
    if (isFirst) layout.first = reader.indent;
    layout.least = Math.min(layout.least, reader.indent);
    layout.greatest = Math.max(layout.greatest, reader.indent);
    layout.lastLine = reader.lineStart;
  }
  reader.returnTo(lineStart);
  return layout;
}

/** Finds the indentation to strip from each line. Text that is misindented as a whole uses its shallowest line. */
function findMargin({ first, least }: TextLayout, level: Level, step: number): number {
  const isScaled = step !== INDENT && level.expected !== level.canonical;
  return first < level.expected || (isScaled && first !== level.expected) ? least : level.expected;
}

function continuesText(reader: Reader, level: Level, mayBeFlush: boolean): boolean {
  if (reader.indent > level.expected - INDENT) return true;
  // Prose that was not indented enough is one indentation error, not a syntax error on each line.
  if (reader.indent === 0 || !mayBeFlush) return false;
  const first = reader.at(reader.start);
  const isStructure = first === AT || first === BANG || first === DASH || reader.startsComment(reader.start);
  return !isStructure && !startsProperty(reader, reader.start);
}

/** Whitespace past the margin, tabs included, is text. So is the part of a tab that reaches past it. */
function readLine(reader: Reader, level: Level, margin: number, cooked: CookedText): void {
  let textStart = reader.lineStart;
  let width = 0;
  while (width < margin && textStart < reader.start)
    width = reader.indentation.widen(width, reader.at(textStart++));
  const oddIndent = reader.oddIndent < textStart ? reader.oddIndent : -1;
  const surplus = Math.max(0, width - margin);
  // Text that is too deep by as much as its key is not a second mistake.
  const typed = width > level.expected ? { ...level, expected: width } : level;
  reader.indentation.check(typed, width, oddIndent, textStart, surplus);
  if (oddIndent !== -1) reader.evidence?.addTextIndent(reader.source.slice(textStart, reader.start));
  if (surplus > 0) cooked.append(' '.repeat(surplus), reader.lineStart);
  cooked.appendUnquoted(reader.source.slice(textStart, reader.end), textStart);
}

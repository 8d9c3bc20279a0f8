import { AT, BANG, DASH, SPACE } from './characters';
import { CookedText } from './cooked-text';
import { INDENT, type Level } from './indentation';
import { startsProperty } from './keys';
import type { Reader } from './reader';
import { cook, scalar, type Use } from './scalars';
import type { Scalar } from './tree';

/** multiline ::= "|" newline (indent text newline)*, given the span of the `|` and where the text belongs. */
export function readMultiline(
  reader: Reader,
  start: number,
  markerEnd: number,
  level: Level,
  use: Use,
): Scalar {
  const cooked = new CookedText();
  cooked.append('', markerEnd);
  let end = markerEnd;
  let last = reader.lineStart;
  let lineBreaks = 0;
  let margin = level.expected;
  while (reader.advance()) {
    if (reader.start !== reader.end) {
      if (!continuesText(reader, level, end === markerEnd || margin <= level.expected - INDENT)) break;
      if (end === markerEnd) margin = Math.min(margin, reader.indent);
      if (lineBreaks > 0) cooked.append('\n'.repeat(lineBreaks), end);
      const textStart = skipMargin(reader, level);
      cooked.appendUnquoted(reader.source.slice(textStart, reader.end), textStart);
      end = reader.end;
      last = reader.lineStart;
      lineBreaks = 0;
    }
    lineBreaks++;
  }
  reader.returnTo(last);
  return cook(reader, scalar('Multiline', start, end, reader.original.slice(start, end), ''), cooked, use);
}

function continuesText(reader: Reader, level: Level, mayBeFlush: boolean): boolean {
  if (reader.indent > level.expected - INDENT) return true;
  // Prose that was not indented enough is one indentation error, not a syntax error on each line.
  if (reader.indent === 0 || !(mayBeFlush || reader.oddIndent !== -1)) return false;
  const first = reader.at(reader.start);
  const isStructure = first === AT || first === BANG || first === DASH || reader.startsComment(reader.start);
  return !isStructure && !startsProperty(reader, reader.start);
}

/** Where the line's text begins. Whitespace past the margin, tabs included, is text. */
function skipMargin(reader: Reader, level: Level): number {
  let spaces = 0;
  while (spaces < level.expected && reader.at(reader.lineStart + spaces) === SPACE) spaces++;
  if (spaces < level.expected) {
    reader.indentation.checkLine(level);
    return reader.start;
  }
  reader.indentation.check(level, spaces, -1, reader.lineStart + spaces);
  return reader.lineStart + spaces;
}

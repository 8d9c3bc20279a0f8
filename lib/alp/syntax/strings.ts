import { type Finding, finding, quote, replaceFix, type Span, type SpanFix } from '../../core';
import { ESCAPES } from '../alpel/tokens';
import { BACKSLASH } from './characters';
import { quotingFix } from './comment-fixes';
import { CookedText } from './cooked-text';
import { findClosingBrace } from './embedded';
import type { Reader } from './reader';
import { findReservedCharacter } from './reserved';
import { cook, scalar, type ValueMode } from './scalars';
import type { Scalar } from './tree';
import { isPlainText } from './write-text';

// Bounds the search, so that a line of strings that each leave a `${` open stays linear.
const MAX_QUOTING_INTERPOLATION_LENGTH = 1000;

/** The quote that closes the string opening at `start`, or -1. */
export function findClosingQuote(reader: Reader, start: number): number {
  const mark = reader.source.charAt(start);
  const close = reader.source.indexOf(mark, start + 1);
  if (close === -1 || close >= reader.end) return -1;
  if (reader.isVerbatim(start, close)) return close;
  const plain = scanToQuote(reader, start, false);
  // The grammar lets `${ }` hold the string's own kind of quote.
  const isInsideBraces = plain !== -1 && /\$\{[^}]*$/.test(lastInterpolation(reader, start, plain));
  const past = isInsideBraces ? scanToQuote(reader, start, true) : -1;
  return past === -1 ? plain : past;
}

function lastInterpolation(reader: Reader, start: number, end: number): string {
  const text = reader.source.slice(start, end);
  return text.slice(Math.max(0, text.lastIndexOf('${')));
}

function scanToQuote(reader: Reader, start: number, skipsInterpolations: boolean): number {
  const mark = reader.at(start);
  for (let offset = start + 1; offset < reader.end; offset++) {
    const code = reader.at(offset);
    if (code === mark) return offset;
    if (code === BACKSLASH) offset++;
    else if (skipsInterpolations && reader.dollars.next(offset) === offset) {
      const limit = Math.min(reader.end, offset + MAX_QUOTING_INTERPOLATION_LENGTH);
      offset = findClosingBrace(reader.source, offset + 2, limit);
      if (offset === -1) break;
    }
  }
  return -1;
}

/** quoted_string ::= '"' (character | escape | interpolation)* '"', and the same with "'" */
export function readString(
  reader: Reader,
  start: number,
  close: number,
  use: ValueMode,
  isInline = false,
): Scalar {
  const { source } = reader;
  const end = close + 1;
  const node = scalar('String', start, end, source.slice(start, end), source.slice(start + 1, close));
  if (use !== 'expression' && reader.isVerbatim(start, close)) return node;

  const cooked = new CookedText();
  let done = start + 1;
  let isReported = false;
  const { backslashes } = reader;
  for (let offset = backslashes.next(done); offset < close; offset = backslashes.next(offset + 2)) {
    const escaped = ESCAPES.get(source.charAt(offset + 1));
    const isDollar = source.startsWith('${', offset + 1);
    if (escaped === undefined && !isDollar) {
      // A Windows path is one mistake, however many folders it has.
      if (!isReported) reportEscape(reader, node, offset, use, isInline);
      isReported = true;
      continue;
    }
    cooked.append(source.slice(done, offset), done);
    if (escaped === undefined) cooked.appendLiteralDollar(offset + 1);
    else cooked.append(escaped, offset);
    done = offset + 2;
  }
  cooked.append(source.slice(done, close), done);
  return cook(reader, node, cooked, use);
}

function reportEscape(reader: Reader, node: Scalar, start: number, use: ValueMode, isInline: boolean): void {
  const sequence = `\\${String.fromCodePoint(reader.source.codePointAt(start + 1) ?? 0)}`;
  const message = `Expected one of the escapes \`\\"\`, \`\\'\`, \`\\\\\`, \`\\n\` or \`\\t\`, found ${quote(sequence)}, which keeps its backslash. Write \`\\\\\` for a backslash, or no quotes: ALP’s official parser decodes no escapes.`;
  const isMisread = isInline || /\\(["'\\nt]|\$\{)/.test(node.text);
  const fix = isMisread ? backslashFix(node) : avoidEscapeFix(reader, node, use);
  reader.report('unknown-escape', { start, end: start + sequence.length }, message, fix);
}

/** The official parser reads this string rightly, and would keep both of two backslashes, so the fix writes no escape. */
function avoidEscapeFix(reader: Reader, node: Scalar, use: ValueMode): SpanFix | undefined {
  const text = node.text.slice(1, -1);
  const { source, place } = reader;
  const canUnquote =
    use === 'value' &&
    node.end === reader.end &&
    isPlainText(text, place) &&
    !findReservedCharacter({ ...node, text }, source, place);
  if (canUnquote) return replaceFix('Remove the quotes', 'safe', node, text);
  const isPath = /^([A-Za-z]:)?[\w .\\-]+$/.test(text);
  return isPath
    ? replaceFix('Write `/` for each backslash', 'guess', node, node.text.replaceAll('\\', '/'))
    : undefined;
}

function backslashFix({ start, end, text: typed }: Scalar): SpanFix {
  const doubled = (escapes: RegExp): string =>
    typed.replace(escapes, (match, known) => (known ? match : '\\\\'));
  const asRead = doubled(/\\(["'\\nt]|\$\{)?/g);
  // In `C:\new\docs` the `\n` is a mistake too, and would go unnoticed once the `\d` is fixed.
  const isPath = /^.[A-Za-z]:\\/.test(typed) || !/\s/.test(typed);
  const text = isPath ? doubled(/\\(["'\\]|\$\{)?/g) : asRead;
  const safe = text === asRead;
  const title = safe ? 'Double the backslash' : 'Double every backslash';
  return { title, safe, edits: [{ start, end, text }] };
}

/** Builds the error for a string that is not closed on its line. It spans the line's text from the quote on. */
export function unclosedString(reader: Reader, start: number): Finding {
  const message = `Expected a closing ${quote(reader.source.charAt(start))}, found the end of the line. Close the string; for text of several lines, use \`|\`.`;
  return finding('unclosed-string', { start, end: reader.textEnd(start + 1) }, message);
}

export function closeStringFix(reader: Reader, { start, end }: Span): SpanFix {
  const mark = reader.source.charAt(start);
  let backslashes = 0;
  while (reader.at(end - 1 - backslashes) === BACKSLASH) backslashes++;
  const closer = backslashes % 2 === 1 ? `\\${mark}` : mark;
  return quotingFix('Close the string', 'guess', reader.source, { start: end, end }, closer);
}

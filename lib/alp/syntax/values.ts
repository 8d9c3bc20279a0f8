import { insertFix, quote, replaceFix } from '../../core';
import { GREATER, HASH, isQuote, OPEN_BRACE, OPEN_BRACKET, PIPE } from './characters';
import { quotingFix } from './comment-fixes';
import { checkCurlyQuotes } from './curly-quotes';
import { splitReference, startsWithArrow, startsWithStatus } from './forms';
import type { Level } from './indentation';
import { continuesInline, InlineReader } from './inline';
import { readMultiline } from './multiline';
import type { Reader } from './reader';
import { requote } from './reserved';
import { invalid, readBare, type ValueMode } from './scalars';
import { closeStringFix, findClosingQuote, readString, unclosedString } from './strings';
import type { Scalar, Value } from './tree';
import { writeWithoutEscapes } from './write-text';

/** The property, list item or directive that a value belongs to, as the level of the lines under it. */
export interface Owner extends Level {
  depth: number;
  /** The indentation width that the author uses in this block. */
  step: number;
}

/** Reads the rest of the line, which is not empty, and any further lines that the value takes. */
export function readValue(reader: Reader, start: number, owner: Owner, use: ValueMode): Value {
  const first = reader.at(start);
  const opensInline =
    first === OPEN_BRACE || (first === OPEN_BRACKET && !startsWithStatus(reader.source, start, reader.end));
  return (opensInline && readInline(reader, start, owner)) || readScalar(reader, start, owner, use);
}

export function readScalar(reader: Reader, start: number, owner: Owner, use: ValueMode): Scalar {
  const first = reader.at(start);
  if (isQuote(first)) return readQuoted(reader, start, owner, use);

  let end = reader.textEnd(start);
  if (startsWithArrow(reader.source, start)) end = findReferenceEnd(reader, start, end);
  const opensText =
    (first === PIPE || first === GREATER) && /^[|>][+-]?\d?(?= +#|$)/.exec(reader.source.slice(start, end));
  if (!opensText) {
    checkCurlyQuotes(reader, start, (close) => close === end);
    const node = readBare(reader, start, end, use);
    reader.finishesLineOrHash(end);
    return node;
  }

  const [marker] = opensText;
  end = start + marker.length;
  const hasComment = end < reader.end;
  reader.finishesLineOrHash(end);
  const node = readMultiline(reader, start, end, owner, owner.step, use);
  if (marker !== '|') reportYamlMarker(reader, node, marker, hasComment);
  return node;
}

/** Text that YAML reads as one line is offered as one line, because ALP's official parser rejects `|`. */
function reportYamlMarker(reader: Reader, node: Scalar, marker: string, hasComment: boolean): void {
  const at = { start: node.start, end: node.start + marker.length };
  // Under `>`, YAML joins lines. A blank or deeper line leaves a line break, and so rules out one line.
  const folded = marker.startsWith('>') ? node.value.replace(/\n(?=\S)/g, ' ') : node.value;
  // Replacing the whole value would lose a comment after the marker, and the backslash of a `\${`.
  const line =
    hasComment || node.text.includes('\\${') ? undefined : writeWithoutEscapes(folded, reader.place);
  const advice = line
    ? 'Write the text on one line.'
    : 'Write `|`: it keeps line breaks and drops the final one.';
  const message = `Expected \`|\` to start multi-line text, found YAML's ${quote(marker)}. ${advice}`;
  const fix = line
    ? replaceFix('Write it on one line', 'guess', node, line)
    : replaceFix('Write `|`', 'guess', at, '|');
  reader.report('yaml-block-scalar', at, message, fix);
}

/** A `#` after a whole reference can only be a comment. */
function findReferenceEnd(reader: Reader, start: number, end: number): number {
  let hash = start;
  while (hash < end && reader.at(hash) !== HASH) hash++;
  if (hash === end) return end;
  const before = reader.trimEnd(start, hash);
  return splitReference(reader.source.slice(start, before)) ? before : end;
}

function readQuoted(reader: Reader, start: number, owner: Owner, use: ValueMode): Scalar {
  const close = findClosingQuote(reader, start);
  if (close === -1) {
    const lineStart = reader.lineStart;
    const error = unclosedString(reader, start);
    reader.findings.push(error);
    reader.finishesLine(error.end);
    skipContinuation(reader, owner);
    // When the string was meant to go on, closing it here would only move the error.
    if (reader.lineStart === lineStart) error.fixes = [closeStringFix(reader, error)];
    return invalid(reader, start, error.end, reader.source.slice(start + 1, error.end));
  }
  if (reader.finishesLineOrHash(close + 1)) return readString(reader, start, close, use);

  const end = reader.textEnd(close + 1);
  reader.finishesLine(end);
  if (use === 'expression') return readBare(reader, start, end, use);
  const node = invalid(reader, start, end);
  const extra = { start: reader.skipBlanks(close + 1), end };
  const endsInQuote = reader.at(end - 1) === reader.at(start);
  const text = endsInQuote ? node.text.slice(1, -1) : node.text;
  const quoted = requote(text, reader.place);
  const written = quoted ?? writeWithoutEscapes(text, reader.place);
  const message = `Expected the line to end after the closing quote, found ${quote(reader.source.slice(extra.start, end))}. Put the whole value in the other kind of quotes.`;
  const title = quoted ? 'Quote the whole value' : 'Remove the outer quotes';
  const fix = written ? quotingFix(title, 'guess', reader.source, node, written) : undefined;
  reader.report('text-after-string', extra, message, fix);
  return node;
}

/** Returns undefined for text that only starts with a bracket, such as `[WIP] Fix it`. */
function readInline(reader: Reader, start: number, owner: Owner): Value | undefined {
  const { lineStart, findings, trivia } = reader;
  const [findingCount, triviaCount] = [findings.length, trivia.length];
  const inline = new InlineReader(reader, start, owner);
  const node = inline.value(owner.depth);
  if (node && reader.finishesLine(node.end)) return node;
  if (node && reader.lineStart !== lineStart) {
    if (reader.finishesLineOrHash(node.end)) return node;
    const extra = { start: reader.skipBlanks(node.end), end: reader.end };
    const found = quote(reader.source.slice(extra.start, extra.end));
    const message = `Expected the line to end after the closing bracket, found ${found}. Remove it.`;
    reader.report('invalid-inline-entry', extra, message);
    reader.keep('Skipped', extra.start, extra.end);
    return node;
  }

  findings.length = findingCount;
  trivia.length = triviaCount;
  reader.returnTo(lineStart);
  const end = reader.textEnd(start);
  if (!inline.error || closesEarly(reader, start, end)) return undefined;
  findings.push(inline.error);
  reader.finishesLine(end);
  const lineEnd = reader.end;
  skipContinuation(reader, owner);
  if (inline.error.start === start && reader.end === lineEnd) {
    if (inline.error.code === 'unclosed-list')
      inline.error.fixes = [insertFix('Close the list', 'guess', end, ']')];
    if (inline.error.code === 'unclosed-object')
      inline.error.fixes = [insertFix('Close the object', 'guess', end, ' }')];
  }
  return invalid(reader, start, end);
}

function closesEarly(reader: Reader, start: number, end: number): boolean {
  const opener = reader.at(start);
  // In ASCII, each closing bracket is two after its opening one.
  const closer = opener + 2;
  let depth = 0;
  for (let offset = start; offset < end - 1; offset++) {
    const code = reader.at(offset);
    if (code === opener) depth++;
    else if (code === closer && --depth === 0) return true;
  }
  return false;
}

/** Skips the further lines of a broken value, so that they give no more errors. */
function skipContinuation(reader: Reader, owner: Owner): void {
  reader.skip(reader.end, () => continuesInline(reader, owner));
}

import { LIMITS } from '../../core';
import {
  AT,
  BANG,
  COLON,
  CR,
  DASH,
  DOUBLE_QUOTE,
  GREATER,
  isBlank,
  isCurlyQuote,
  isLetter,
  isLower,
  LF,
  OPEN_BRACKET,
  PIPE,
  QUESTION_MARK,
  SINGLE_QUOTE,
  SPACE,
} from './characters';
import { classifyScalar, isStatusMarker } from './forms';
import { canHold, Frame, type Frames } from './frames';
import { INDENT } from './indentation';
import { internKey, MAX_KEY_LENGTH } from './keys';
import type { Reader } from './reader';
import { scalar } from './scalars';
import type { Block, Document, ListItem, Property, Scalar } from './tree';

// A fast path for the lines that most files are made of: correctly indented, with a simple value and nothing to report.
// Any other line is left to the parser, which alone defines the syntax. A property test checks that both give the same
// trees. On 1,000 or 10,000 tasks, it saves a third or more of the CPU time of `parse`, and 10 to 20% of that of
// `analyze`. It changes neither the heap nor the time of a tree as small as the examples.

const KEY = 1;
const NAME = 2;
/** The class of characters that need no check in unquoted text. */
const TEXT = 4;

const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  const isText = code >= SPACE && !':@![]{}#/$>'.includes(character);
  return (/[a-z\d_]/.test(character) ? KEY : 0) | (/[\w-]/.test(character) ? NAME : 0) | (isText ? TEXT : 0);
});

/** Skips the characters of a class. No class holds the line feed, so a scan never passes the end of the text. */
function skip(source: string, from: number, mask: number): number {
  let offset = from;
  for (;;) {
    const code = source.charCodeAt(offset);
    if (code < 128 ? ((CLASSES[code] ?? 0) & mask) === 0 : mask !== TEXT) return offset;
    offset++;
  }
}

/** Where the next line starts, if this one ends at `offset`; otherwise -1. */
function nextLine(source: string, offset: number): number {
  const code = source.charCodeAt(offset);
  return code === LF ? offset + 1 : code === CR ? offset + 2 : -1;
}

/** Reads on from the reader's next line for as long as the lines are plain. */
export function readPlainLines(reader: Reader, frames: Frames, blocks: Document['children']): void {
  const { source, lastLineStart } = reader;
  // After a directive at column 0, or inside a block that is itself misplaced, no line is plain.
  const { root } = frames;
  if (root && (root.indent !== 0 || root.opener !== blocks[blocks.length - 1])) return;
  let hasReadLine = false;
  let lineStart = reader.nextLine;
  while (lineStart < lastLineStart) {
    let start = lineStart;
    let first = source.charCodeAt(start);
    while (first === SPACE) first = source.charCodeAt(++start);
    const indent = start - lineStart;
    let next: number;
    if (isLower(first)) next = readProperty(reader, frames, start, indent);
    else if (first === DASH) next = readItem(reader, frames, start, indent);
    else if (first === AT && indent === 0) next = readMarker(source, frames, blocks, start);
    else next = nextLine(source, start);
    if (next === -1) break;
    if (first > SPACE) hasReadLine = true;
    lineStart = next;
  }
  reader.nextLine = lineStart;
  if (hasReadLine) reader.indentation.endRun();
}

function readMarker(source: string, frames: Frames, blocks: Document['children'], start: number): number {
  const typeEnd = isLower(source.charCodeAt(start + 1)) ? skip(source, start + 1, KEY) : start;
  let end = typeEnd;
  if (source.charCodeAt(typeEnd) === SPACE && isLetter(source.charCodeAt(typeEnd + 1)))
    end = skip(source, typeEnd + 1, NAME);
  const next = nextLine(source, end);
  if (next === -1) return -1;
  const inlineId = end > typeEnd ? word(source, typeEnd + 1, end) : null;
  const type = internKey(source, start + 1, typeEnd);
  const block: Block = { kind: 'Block', start, end, type, inlineId, children: [] };
  frames.closeInside();
  blocks.push(block);
  frames.push(new Frame(block, 0, INDENT, INDENT));
  frames.end = end;
  return next;
}

/** Finds the parent of a line that is indented exactly as it should be, which takes none of `choose`'s guessing. */
function frameAt({ open }: Frames, indent: number, kind: 'property' | 'item'): Frame | undefined {
  if (open.length > LIMITS.nesting) return undefined;
  for (let index = open.length - 1; index >= 0; index--) {
    const frame = open[index];
    if (!frame || frame.indent > indent) continue;
    // An item may belong to a key at its own indentation.
    if (frame.indent === indent && (kind === 'property' || frame.opener.kind === 'ListItem')) continue;
    const isExact = frame.expected === indent && frame.canonical === indent;
    return isExact && canHold(frame, kind) ? frame : undefined;
  }
  return undefined;
}

function readProperty(reader: Reader, frames: Frames, start: number, indent: number): number {
  const { source } = reader;
  const colon = skip(source, start + 1, KEY);
  const frame =
    source.charCodeAt(colon) === COLON && colon - start <= MAX_KEY_LENGTH
      ? frameAt(frames, indent, 'property')
      : undefined;
  if (!frame) return -1;
  const key = internKey(source, start, colon);
  const hasValue = source.charCodeAt(colon + 1) === SPACE && key !== 'condition' && key !== 'iterate_over';
  const value = hasValue ? readValue(reader, colon + 2) : null;
  const end = value ? value.end : colon + 1;
  const next = nextLine(source, end);
  if (next === -1) return -1;
  const property: Property = { kind: 'Property', start, end, key, value };
  frames.closeInside(frame);
  frame.add(property);
  if (!value) frames.push(new Frame(property, indent, indent + INDENT, indent + INDENT));
  frames.end = end;
  return next;
}

function readItem(reader: Reader, frames: Frames, start: number, indent: number): number {
  const { source } = reader;
  const frame = source.charCodeAt(start + 1) === SPACE ? frameAt(frames, indent, 'item') : undefined;
  const value = frame ? readValue(reader, start + 2) : null;
  const next = value ? nextLine(source, value.end) : -1;
  if (!frame || !value || next === -1) return -1;
  const item: ListItem = { kind: 'ListItem', start, end: value.end, value };
  frames.closeInside(frame);
  frame.add(item);
  frames.end = value.end;
  return next;
}

/** Returns null when the value is not plain. The caller must check that the line ends where the value does. */
function readValue(reader: Reader, start: number): Scalar | null {
  const { source } = reader;
  const first = source.charCodeAt(start);
  if (first === DOUBLE_QUOTE) {
    const close = source.indexOf('"', start + 1);
    const isPlain = close !== -1 && close < source.indexOf('\n', start) && reader.isVerbatim(start, close);
    if (!isPlain || (source.charCodeAt(start + 1) === OPEN_BRACKET && close === start + 4)) return null;
    return scalar('String', start, close + 1, source.slice(start, close + 1), source.slice(start + 1, close));
  }
  if (first === DASH && source.charCodeAt(start + 1) === GREATER) {
    if (source.charCodeAt(start + 2) !== SPACE || !isLetter(source.charCodeAt(start + 3))) return null;
    const end = skip(source, start + 4, NAME);
    const text = source.slice(start, end);
    return scalar('Reference', start, end, text, text);
  }
  const isStatus = first === OPEN_BRACKET && isStatusMarker(source, start, source.length);
  const needsReason =
    isStatus && (source.charCodeAt(start + 1) === BANG || source.charCodeAt(start + 1) === QUESTION_MARK);
  if (first === PIPE || first === SINGLE_QUOTE || isCurlyQuote(first) || isBlank(first) || needsReason)
    return null;
  const end = skip(source, isStatus ? start + 3 : start, TEXT);
  if (
    end === start ||
    isBlank(source.charCodeAt(end - 1)) ||
    (isStatus && end > start + 3 && source.charCodeAt(start + 3) !== SPACE)
  )
    return null;
  return word(source, start, end);
}

function word(source: string, start: number, end: number): Scalar {
  const text = source.slice(start, end);
  return scalar(classifyScalar(text), start, end, text, text);
}

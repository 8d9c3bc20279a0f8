import { codePointName, quote, replaceFix, type Span } from '../../core';
import { HASH, isBlank, TAB } from './characters';
import { hashFix } from './comment-fixes';
import { CookedText } from './cooked-text';
import { readInterpolations, readWholeExpression } from './embedded';
import { classifyScalar, splitReference, startsWithArrow } from './forms';
import { findNextIndent } from './lines';
import type { Reader } from './reader';
import { findReservedCharacter } from './reserved';
import type { Scalar, ScalarKind } from './tree';

/** How a value is read. An `expression` is parsed as ALPEL, and a `setting` needs no quotes around `:` or `@`. */
export type ValueMode = 'value' | 'setting' | 'expression';

export function scalar(kind: ScalarKind, start: number, end: number, text: string, value: string): Scalar {
  return { kind, start, end, text, value, expressions: null };
}

export function invalid(reader: Reader, start: number, end: number, guess?: string): Scalar {
  const text = reader.original.slice(start, end);
  return scalar('Invalid', start, end, text, guess ?? text);
}

export function cook(reader: Reader, node: Scalar, cooked: CookedText, use: ValueMode): Scalar {
  node.value = cooked.value;
  node.expressions =
    use === 'expression'
      ? readWholeExpression(cooked)
      : readInterpolations(cooked, reader.findings, node, reader.place);
  return node;
}

/** Reads an unquoted value whose end is already known. */
export function readBare(reader: Reader, start: number, end: number, use: ValueMode): Scalar {
  const text = reader.source.slice(start, end);
  const node = scalar(classifyScalar(text), start, end, text, text);
  if (use === 'expression' || reader.dollars.next(start) < end) {
    const cooked = new CookedText();
    cooked.appendUnquoted(text, start);
    cook(reader, node, cooked, use);
  }
  if (use === 'expression') return node;
  if (node.kind === 'Text' && startsWithArrow(text)) checkArrow(reader, node);
  else if (node.kind === 'Text' || node.kind === 'Status') checkText(reader, node, use);
  return node;
}

function checkText(reader: Reader, node: Scalar, use: ValueMode): void {
  const { text, start } = node;
  let hasSymbol = false;
  let hash = -1;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= 97 && code <= 122) continue;
    if (code < 32 && code !== TAB) {
      const message = `Expected printable text, found the control character ${codePointName(text.charAt(index))}. Remove it.`;
      const at = { start: start + index, end: start + index + 1 };
      reader.report('control-character', at, message, replaceFix('Remove the character', 'guess', at, ''));
      node.kind = 'Invalid';
      return;
    }
    if (code !== HASH) hasSymbol ||= code === 33 || code > 57;
    else if (hash === -1 && isBlank(reader.at(start + index - 1)) && isBlank(reader.at(start + index + 1)))
      hash = start + index;
  }
  if (hash !== -1) reportHash(reader, node, { start: hash, end: hash + 1 });
  const reserved =
    hasSymbol &&
    use === 'value' &&
    node.kind === 'Text' &&
    findReservedCharacter(node, reader.source, reader.place);
  if (reserved) reader.findings.push(reserved);
}

function reportHash(reader: Reader, node: Scalar, hash: Span): void {
  const rest = node.text.slice(hash.start - node.start);
  const message = `${quote(rest)} is part of this value, since only \`//\` starts a comment. Write \`//\` on the line above, or quote the value.`;
  // Inside brackets, a comment would take the closing bracket with it.
  const endsLine = node.end === reader.end;
  // A key with nothing after it and nothing under it is not portable.
  const leavesValue =
    hash.start > node.start ||
    findNextIndent(reader.source, node.end).length > reader.start - reader.lineStart;
  const fix = endsLine && leavesValue ? hashFix('guess', reader.source, hash.start) : undefined;
  reader.report('hash-in-text', hash, message, fix);
}

function checkArrow(reader: Reader, node: Scalar): void {
  // A reference with `${ }` can be checked only after interpolation.
  if (node.expressions) return;
  const { text } = node;
  if (text.includes(':') && /^-> +[A-Za-z][\w-]*:[\w.-]+$/.test(text)) {
    const message = `${quote(text)} is read as text, since a reference holds no single \`:\`. Write \`::\` to name a project, or quote the value.`;
    reader.report('colon-in-reference', node, message);
    return;
  }
  const spaced = `-> ${text
    .slice(2)
    .split('|', 3)
    .map((part) => part.trim())
    .join(' | ')}`;
  const isFixable = splitReference(spaced) !== undefined;
  const advice = isFixable
    ? `Write ${quote(spaced)}.`
    : 'An id starts with a letter and holds no spaces; quote the value if it is text.';
  const message = `Expected a reference such as \`-> id\`, \`-> project::id\` or \`-> id | qualifier\`, found ${quote(text)}. ${advice}`;
  const fix = isFixable ? replaceFix(`Write ${quote(spaced)}`, 'safe', node, spaced) : undefined;
  reader.report('invalid-reference', node, message, fix);
  node.kind = 'Invalid';
  if (isFixable) node.value = spaced;
}

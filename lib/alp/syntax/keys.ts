import { insertFix, quote, replaceFix } from '../../core';
import { COLON, isBlank, isDigit, isLower, isQuote, toLowercaseName, UNDERSCORE } from './characters';
import type { Reader } from './reader';
import { findClosingQuote } from './strings';

export const MAX_KEY_LENGTH = 64;

const isKeyCharacter = (code: number): boolean => isLower(code) || code === UNDERSCORE || isDigit(code);

/** The end of the `[a-z][a-z0-9_]*` at `start`. */
export function snakeCaseEnd(reader: Reader, start: number): number {
  if (!isLower(reader.at(start))) return start;
  let end = start + 1;
  while (isKeyCharacter(reader.at(end))) end++;
  return end;
}

/** Whether a name is valid as a block's key. A plugin may declare a property whose name is not. */
export function isBlockKey(name: string): boolean {
  return name.length <= MAX_KEY_LENGTH && /^[a-z][a-z\d_]*$/.test(name);
}

/** The colon that ends the word or quoted string at `start`, or -1. */
export function findKeyColon(reader: Reader, start: number): number {
  let end = start;
  if (isQuote(reader.at(start))) end = findClosingQuote(reader, start) + 1;
  else while (end < reader.end && reader.at(end) !== COLON && !isBlank(reader.at(end))) end++;
  return end > start && reader.at(end) === COLON ? end : -1;
}

export function isSpacedColon(reader: Reader, offset: number): boolean {
  return reader.at(offset) === COLON && (offset + 1 === reader.end || isBlank(reader.at(offset + 1)));
}

export function startsProperty(reader: Reader, start: number): boolean {
  const end = snakeCaseEnd(reader, start);
  return end > start && isSpacedColon(reader, end);
}

const knownKeys = new Array<string>(1024).fill('');

/**
 * Interns a key, since files repeat a few dozen. Later steps then hash each key once, which saves about a tenth of the
 * CPU time of `analyze` on 1,000 or 10,000 tasks. It saves no heap, and no clear time in `parse`.
 */
export function internKey(source: string, start: number, end: number): string {
  const length = end - start;
  if (length > MAX_KEY_LENGTH) return source.slice(start, end);
  const slot =
    (source.charCodeAt(start) * 961 +
      source.charCodeAt(end - 1) * 31 +
      source.charCodeAt(start + (length >> 1)) * 7 +
      length) &
    1023;
  const known = knownKeys[slot] ?? '';
  let same = known.length === length ? 0 : -1;
  while (same !== -1 && same < length)
    same = known.charCodeAt(same) === source.charCodeAt(start + same) ? same + 1 : -1;
  if (same === length) return known;
  // Using the slice as a property name copies it. The slice itself would keep the whole source alive.
  const [key = ''] = Object.keys({ [source.slice(start, end)]: 0 });
  knownKeys[slot] = key;
  return key;
}

/** A block's keys are snake_case; a map's are free. Returns false for a key that cannot be used. */
export function checkKey(reader: Reader, start: number, end: number, inBlock: boolean): boolean {
  if (end - start <= MAX_KEY_LENGTH && (!inBlock || snakeCaseEnd(reader, start) === end)) return true;
  const key = reader.source.slice(start, end);
  if (key.length > MAX_KEY_LENGTH) {
    const message = `Expected a key of at most ${MAX_KEY_LENGTH} characters, found ${key.length}. Shorten it.`;
    reader.report('invalid-key', { start, end }, message);
    return false;
  }
  const isReadable = /^[A-Za-z][\w.-]*$/.test(key);
  reportKey(reader, isReadable ? 'key-style' : 'invalid-key', start, end);
  return isReadable;
}

export function reportKey(
  reader: Reader,
  code: 'key-style' | 'invalid-key',
  start: number,
  end: number,
): void {
  const key = reader.source.slice(start, end);
  const suggestion = toLowercaseName(key, '_');
  const isFixable = isLower(suggestion.charCodeAt(0)) && suggestion.length <= MAX_KEY_LENGTH;
  const at = { start, end };
  const advice = isFixable
    ? `Write ${quote(suggestion)}.`
    : 'Start with a lowercase letter, and use only those, digits and `_`.';
  const fix = isFixable ? replaceFix(`Write ${quote(suggestion)}`, 'guess', at, suggestion) : undefined;
  reader.report(code, at, `Expected a key in snake_case, found ${quote(key)}. ${advice}`, fix);
}

/** Reports a colon or dash at `offset` that is followed by neither a space nor the end of the line. */
export function expectSpaceAfter(reader: Reader, offset: number): void {
  const next = offset + 1;
  if (next >= reader.end || reader.source.charAt(next) === ' ') return;
  const mark = quote(reader.source.charAt(offset));
  const blankEnd = reader.skipBlanks(next);
  const found = blankEnd > next ? 'another kind of blank' : quote(reader.source.slice(next, reader.end));
  // A space would turn the rest of `https://x` into a comment, and take the sign from `-5`.
  const safety = /^(?::\/\/|-[\d/])/.test(reader.source.slice(offset, offset + 3)) ? 'guess' : 'safe';
  const message = `Expected a space after ${mark}, found ${found}. Put a space there.`;
  const fix =
    blankEnd > next
      ? replaceFix('Use a space', 'safe', { start: next, end: blankEnd }, ' ')
      : insertFix('Insert a space', safety, next, ' ');
  reader.report('missing-space', { start: next, end: next + 1 }, message, fix);
}

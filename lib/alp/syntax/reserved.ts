import { type Finding, finding, quote } from '../../core';
import { quotingFix } from './comment-fixes';
import type { Scalar } from './tree';
import { quoteWithoutEscapes, type TextPlace } from './write-text';

/** The specification's prose requires quotes around these characters, although its grammar does not. */
const RESERVED = /[:@![\]{}]|->/g;

export function findReservedCharacter(
  node: Pick<Scalar, 'start' | 'end' | 'text' | 'expressions'>,
  source: string,
  place: TextPlace,
): Finding | undefined {
  const embedded = node.expressions ?? [];
  let next = 0;
  RESERVED.lastIndex = 0;
  for (let match = RESERVED.exec(node.text); match; match = RESERVED.exec(node.text)) {
    const start = node.start + match.index;
    while ((embedded[next]?.end ?? Infinity) <= start) next++;
    if ((embedded[next]?.start ?? Infinity) <= start) continue;
    const quoted = requote(node.text, place);
    const advice = quoted ? 'quote the value' : 'reword it, as ALP’s official parser decodes no escapes';
    const message = `Expected quotes around text that holds ${quote(match[0])}, found none. Other parsers may misread it: ${advice}.`;
    const fix = quoted ? quotingFix('Quote the value', 'safe', source, node, quoted) : undefined;
    return finding('unquoted-special-character', { start, end: start + match[0].length }, message, fix);
  }
  return undefined;
}

/**
 * Quotes unquoted text. Returns undefined if that takes an escape, which ALP's official parser would keep in the text.
 * It already fails on a tab or a `\${`, so text that has one may take escapes.
 */
export function requote(text: string, place: TextPlace): string | undefined {
  // In a map, the official parser reads even a quoted numeral as a number, and `1.10` would become `1.1`.
  if (place === 'entry' && !Number.isNaN(Number(text)) && String(Number(text)) !== text) return undefined;
  return /\t|\\\$\{/.test(text) ? inQuotes(text) : quoteWithoutEscapes(text, place);
}

/** Converts unquoted text to a quoted string with the same value. */
export function inQuotes(text: string): string {
  return `"${text.replace(/"|\\(?!\$\{)/g, '\\$&')}"`;
}

/** Writes an enum value as source text, in quotes unless it is a plain word. */
export function quoteUnlessWord(word: string): string {
  return /^[\w.-]+$/.test(word) && word !== 'null' ? word : inQuotes(word);
}

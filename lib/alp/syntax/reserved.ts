import { type Finding, finding, quote, replaceFix } from '../../core';
import type { Scalar } from './tree';

/** The specification's prose requires quotes around these characters, although its grammar does not. */
const RESERVED = /[:@![\]{}]|->/g;

export function findReservedCharacter(
  node: Pick<Scalar, 'start' | 'end' | 'text' | 'expressions'>,
): Finding | undefined {
  const embedded = node.expressions ?? [];
  let next = 0;
  RESERVED.lastIndex = 0;
  for (let match = RESERVED.exec(node.text); match; match = RESERVED.exec(node.text)) {
    const start = node.start + match.index;
    while ((embedded[next]?.end ?? Infinity) <= start) next++;
    if ((embedded[next]?.start ?? Infinity) <= start) continue;
    const message = `Expected quotes around text that holds ${quote(match[0])}, found none. Other parsers may misread it: quote the value.`;
    const fix = replaceFix('Quote the value', 'safe', node, inQuotes(node.text));
    return finding('unquoted-special-character', { start, end: start + match[0].length }, message, fix);
  }
  return undefined;
}

/** Converts unquoted text to a quoted string with the same value. */
export function inQuotes(text: string): string {
  return `"${text.replace(/"|\\(?!\$\{)/g, '\\$&')}"`;
}

/** Writes an enum value as source text, in quotes unless it is a plain word. */
export function quoteUnlessWord(word: string): string {
  return /^[\w.-]+$/.test(word) && word !== 'null' ? word : inQuotes(word);
}

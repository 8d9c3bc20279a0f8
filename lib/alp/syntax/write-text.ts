import type { Span } from '../../core';
import { classifyScalar } from './forms';
import { type Block, findChildAt } from './tree';

/** Where a value stands: after a block's key, after a list's dash, or after a key inside a map. */
export type TextPlace = 'field' | 'item' | 'entry';

/** Finds where a value of a block stands. Whatever is inside a list counts as an item. */
export function findTextPlace(block: Block | undefined, node: Span): TextPlace {
  const child = block && findChildAt(block, node);
  if (!child || child.kind === 'Directive') return 'field';
  if (child.kind !== 'Property') return 'item';
  return child.value?.kind === 'Map' ? 'entry' : child.value?.start === node.start ? 'field' : 'item';
}

/** Matches what makes unquoted text something else: a mark at its start, a comment, or a blank at either end. */
const NEEDS_QUOTES = /^[\s"'“‘[{|>#@!-]|(^|\s)(\/\/|#)|\s$/;

/**
 * Writes one line of text without escapes, which ALP's official parser does not decode. Returns undefined for text that
 * needs one. A `${ }` in the text stays an interpolation.
 */
export function writeWithoutEscapes(text: string, place: TextPlace): string | undefined {
  if (/[\p{Cc}\u2028\u2029]|\\\$\{/u.test(text)) return undefined;
  if (!/["\\]/.test(text)) return `"${text}"`;
  // Inside a map, the official parser keeps single quotes.
  if (place !== 'entry' && !/['\\]/.test(text)) return `'${text}'`;
  return isPlainText(text, place) ? text : undefined;
}

/** Like `writeWithoutEscapes`, but returns undefined for text that it would leave without quotes. */
export function quoteWithoutEscapes(text: string, place: TextPlace): string | undefined {
  const written = writeWithoutEscapes(text, place);
  return written === text ? undefined : written;
}

/** Whether the text is read back as itself without quotes. */
export function isPlainText(text: string, place: TextPlace): boolean {
  const isMap = place === 'item' && opensMap(text);
  return text !== '' && !isMap && !NEEDS_QUOTES.test(text) && classifyScalar(text) === 'Text';
}

/** Whether unquoted text after a dash could be read as a map, as `a: b` is. */
export function opensMap(text: string): boolean {
  return /^\S+:(\s|$)/.test(text);
}

import { isPlainText, type TextPlace, writeWithoutEscapes } from '../alp/syntax/write-text';

/** A field as lines, without the block's indentation. None, for a field that has no value. */
export type Lines = readonly string[];

/** Characters that ALP cannot write: lone surrogates, and control characters other than newline and tab. */
export const UNWRITABLE = /[^\P{Cc}\n\t]|\p{Cs}/gu;

export const BLOCK_SEPARATOR = '\n---\n\n';

/** A value that ALP reads back as exactly this text, `${` and all. It has escapes only where no quotes avoid them. */
export function alpString(text: string, place: TextPlace): string {
  return writeLiteral(text, place) ?? writeEscaped(text);
}

/** A status marker with its reason, or with the words of a criterion. */
export function withMarker(marker: string, words: string | undefined): string {
  if (words === undefined) return marker;
  const whole = `${marker} ${words}`;
  if (/^[\p{L}\p{N} .,;()-]+$/u.test(words) && !words.includes('->')) return whole;
  // Words that would need an escape in either kind of quotes can follow a marker as they are.
  const canStandBare =
    writeLiteral(`a ${words}`, 'field') !== undefined && isPlainText(`a ${words}`, 'field');
  return writeLiteral(whole, 'field') ?? (canStandBare ? writable(whole) : writeEscaped(whole));
}

function writeLiteral(text: string, place: TextPlace): string | undefined {
  return text.includes('${') ? undefined : writeWithoutEscapes(writable(text), place);
}

function writeEscaped(text: string): string {
  const escaped = writable(text).replace(/["\\]|\$\{/g, '\\$&');
  return `"${escaped.replaceAll('\n', '\\n').replaceAll('\t', '\\t')}"`;
}

export function bare(key: string, value: string | undefined): Lines {
  return value === undefined ? [] : [`${key}: ${value}`];
}

export function text(key: string, value: string | undefined): Lines {
  if (!value) return [];
  const lines = writable(value).split('\n');
  // Multi-line text drops the blanks at its ends, and takes a tab at a line's start for indentation.
  const fitsBlock =
    lines.length > 1 &&
    value === value.trim() &&
    lines.every((line) => /^( *\S|$)/.test(line) && line === line.trimEnd());
  if (!fitsBlock) return bare(key, alpString(value, 'field'));
  return [`${key}: |`, ...lines.map((line) => line && `  ${line.replaceAll('${', '\\${')}`)];
}

/** `opener` is `key:`, or a marker such as `@accept`. */
export function list(opener: string, items: readonly string[]): Lines {
  return items.length === 0 ? [] : [opener, ...items.map((item) => `  - ${item}`)];
}

export function textList(key: string, items: readonly string[]): Lines {
  return list(
    `${key}:`,
    items.map((item) => alpString(item, 'item')),
  );
}

export function block(type: string, id: string, ...fields: Lines[]): string {
  return `@${type}\n${[`id: ${id}`, ...fields.flat()].map((line) => `${line && `  ${line}`}\n`).join('')}`;
}

function writable(text: string): string {
  return text.replace(UNWRITABLE, '\uFFFD');
}

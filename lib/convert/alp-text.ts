import { isBlank } from '../alp/syntax/characters';
import { isPlainText, type TextPlace, writeWithoutEscapes } from '../alp/syntax/write-text';

/** A field as lines, without the block's indentation. None, for a field that has no value. */
export type Lines = readonly string[];

/** Characters that ALP cannot write: lone surrogates, and control characters other than line ends and tabs. */
export const UNWRITABLE = /[^\P{Cc}\r\n\t]|\p{Cs}/gu;

export const BLOCK_SEPARATOR = '\n---\n\n';

/** Splits text into lines as ALP can hold them: with no blanks at their ends, and no empty line first or last. */
export function toLines(text: string): string[] {
  const lines = text
    .replace(UNWRITABLE, '\uFFFD')
    .split(/\r\n?|\n/)
    .map(trimBlanksAtEnd);
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}

function trimBlanksAtEnd(line: string): string {
  let end = line.length;
  while (end > 0 && isBlank(line.charCodeAt(end - 1))) end--;
  return line.slice(0, end);
}

/** A status marker with its reason, or with the words of a criterion, which must be one line. */
export function withMarker(marker: string, words: string | undefined): string {
  const whole = toLines(`${marker} ${words ?? ''}`).join(' ');
  if (/^[\p{L}\p{N} .,;()-]*$/u.test(words ?? '')) return whole;
  // Words that would need an escape in either kind of quotes can follow a marker as they are.
  const canStandBare =
    writeLiteral(`a ${words}`, 'field') !== undefined && isPlainText(`a ${words}`, 'field');
  return writeLiteral(whole, 'field') ?? (canStandBare ? whole : `"${whole.replace(/["\\]|\$\{/g, '\\$&')}"`);
}

function writeLiteral(line: string, place: TextPlace): string | undefined {
  return line.includes('${') ? undefined : writeWithoutEscapes(line, place);
}

/** Writes text after a key or a dash: on that line if it needs no escape there, and else under `|`. */
function writeText(opener: string, value: string, place: TextPlace): Lines {
  const lines = toLines(value);
  if (lines.length === 0) return [];
  const literal = writeLiteral(lines.join('\n'), place);
  if (literal) return [`${opener} ${literal}`];
  return [`${opener} |`, ...indent(lines.map((line) => line.replaceAll('${', '\\${')))];
}

export function bare(key: string, value: string | undefined): Lines {
  return value === undefined ? [] : [`${key}: ${value}`];
}

export function reference(key: string, id: string | undefined): Lines {
  return bare(key, id && `-> ${id}`);
}

export function text(key: string, value: string | undefined): Lines {
  return writeText(`${key}:`, value ?? '', 'field');
}

/** `opener` is `key:`, or a marker such as `@accept`. */
export function nest(opener: string, lines: Lines): Lines {
  return lines.length === 0 ? [] : [opener, ...indent(lines)];
}

/** Each target is an id, with or without a qualifier. */
export function referenceList(key: string, targets: Iterable<string>): Lines {
  return nest(
    `${key}:`,
    Array.from(new Set(targets), (target) => `- -> ${target}`),
  );
}

export function textList(key: string, items: readonly string[]): Lines {
  return nest(
    `${key}:`,
    [...new Set(items)].flatMap((item) => writeText('-', item, 'item')),
  );
}

/** Every line starts with `label`, so that no one's words are read as an instruction to a tool, such as `allow:`. */
export function comment(label: string, value: string): Lines {
  // ALP's official parser rejects a tab even in a comment.
  return toLines(value.replaceAll('\t', ' ')).map((line) => `// ${label}${line && ` ${line}`}`);
}

export function block(type: string, id: string, ...fields: Lines[]): string {
  return `${nest(`@${type}`, [`id: ${id}`, ...fields.flat()]).join('\n')}\n`;
}

function indent(lines: Lines): Lines {
  return lines.map((line) => line && `  ${line}`);
}

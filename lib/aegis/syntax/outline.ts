import type { LineIndex } from '../../core';
import type { Item, Section } from './tree';

export const DELIMITER = /^---[ \t]*$/;
// Text pasted from a page often has no-break spaces.
export const HEADING = /^ {0,3}(#{1,6})(?:\s+|$)/;
export const ITEM = /^(\s*)(?:[-*+]|\d{1,9}[.)])\s+(?:\[([\sxX])\](?:\s+|$))?/;
export const RULE = /^[-*_ \t]{3,}$/;
const FENCE = /^[ \t]*(`{3,}(?=[^`]*$)|~{3,})/;

/** The headings and list items, outside the lines to skip. Code fences and comments hold neither. */
export function outline(lines: LineIndex, skips: (line: number) => boolean): (Section | Item)[] {
  const top: (Section | Item)[] = [];
  const open: Section[] = [];
  const indents: number[] = [];
  let item: Item | undefined;
  let closes: ((text: string) => boolean) | undefined;

  for (let line = 1; line <= lines.lineCount; line++) {
    if (skips(line)) continue;
    const { start, end } = lines.lineSpan(line);
    const text = lines.text.slice(start, end).trimEnd();
    const previous = item;
    item = undefined;
    if (text === '') continue;

    const heading = closes ? null : HEADING.exec(text);
    const marker = closes || RULE.test(text) ? null : ITEM.exec(text);
    if (closes) {
      if (closes(text)) closes = undefined;
    } else if (heading) {
      const section = buildSection(heading, text, start, end);
      while ((open.at(-1)?.level ?? 0) >= section.level) open.pop();
      (open.at(-1)?.children ?? top).push(section);
      open.push(section);
      indents.length = 0;
    } else if (marker) {
      const [prefix, blanks = '', box] = marker;
      const indent = blanks.replaceAll('\t', '    ').length;
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      const checked = box === undefined ? undefined : box.trim() !== '';
      item = { kind: 'Item', start, end, text: text.slice(prefix.length), depth: indents.length, checked };
      indents.push(indent);
      (open.at(-1)?.children ?? top).push(item);
    } else {
      closes = getBlockEndTest(text);
      if (previous && !closes && /^\s/.test(text)) {
        item = previous;
        item.text += ` ${text.trimStart()}`;
        item.end = end;
      }
    }
    for (const section of open) section.end = end;
  }
  return top;
}

function buildSection(
  [prefix, hashes = '']: RegExpExecArray,
  text: string,
  start: number,
  end: number,
): Section {
  const title = text
    .slice(prefix.length)
    .replace(/[ \t]#+$/, '')
    .trimEnd();
  const titleSpan = { start: start + prefix.length, end: start + prefix.length + title.length };
  const level = hashes.length;
  return { kind: 'Section', start, end, level, title, titleSpan, contentStart: end, children: [] };
}

/** If the line opens a code fence or a comment, returns a test for the line that closes it. */
export function getBlockEndTest(text: string): ((line: string) => boolean) | undefined {
  const fence = FENCE.exec(text)?.[1];
  if (fence) return (line) => line.trimStart().startsWith(fence) && /^\s*[`~]+$/.test(line);
  if (text.trimStart().startsWith('<!--') && !text.includes('-->')) return (line) => line.includes('-->');
  return undefined;
}

import type { Fence } from './fence-locator';

/** The directives that show code, in reStructuredText and in MyST. */
export const CODE_DIRECTIVES = ['code-block', 'code', 'sourcecode'];

const OPTION = /^\s*:[\w-]+:(\s|$)/;
/** The start of a line, up to its text: the indentation, and the marker of a list item. */
const MARGIN = /^\s*(?:(?:[-*+]|\d+[.)]|#\.) +)?/;
const DIRECTIVE = /^\.\. +([\w:-]+?) ?::(?: +(.*))?$/;

const isBlank = (line: string): boolean => line.trim() === '';
const getIndent = (line: string): number => line.search(/\S|$/);

/** Reads the lines under a code directive that stands on `line`, without its options and the blank lines around the code. */
export function readCodeDirective(language: string, body: readonly string[], line: number): Fence {
  // MyST also takes the options as YAML, between two rules.
  let start =
    body[0]?.trim() === '---' ? body.findIndex((text, at) => at > 0 && text.trim() === '---') + 1 : 0;
  while (OPTION.test(body[start] ?? '')) start++;
  while (start < body.length && isBlank(body[start] ?? '')) start++;
  const code = body.slice(start, body.findLastIndex((text) => !isBlank(text)) + 1);
  return { info: language, text: code.map((text) => `${text}\n`).join(''), line, skipped: start };
}

/** Finds the code blocks of reStructuredText, in lists and in other directives too. */
export function findRstBlocks(text: string): Fence[] {
  const lines = text.split(/\r\n?|\n/);
  const found: Fence[] = [];
  let defaultLanguage = '';
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const margin = MARGIN.exec(line)?.[0].length ?? 0;
    const content = line.slice(margin).trimEnd();
    const [, name, argument = ''] = DIRECTIVE.exec(content) ?? [];
    if (name === 'highlight') defaultLanguage = argument;
    const isComment = name === undefined && /^\.\.( |$)/.test(content);
    const isCode = name === undefined ? content.endsWith('::') : CODE_DIRECTIVES.includes(name);
    if (!isComment && !isCode) continue;

    const body = readIndented(lines, index + 1, margin);
    if (!isComment) found.push(readCodeDirective(argument || defaultLanguage, body, index + 1));
    index += body.length;
  }
  return found;
}

/** Reads the lines from `start` that lie deeper than `margin`, without the indentation that they share. */
function readIndented(lines: readonly string[], start: number, margin: number): string[] {
  let [end, shared] = [start, Number.POSITIVE_INFINITY];
  for (; end < lines.length; end++) {
    const line = lines[end] ?? '';
    if (isBlank(line)) continue;
    if (getIndent(line) <= margin) break;
    shared = Math.min(shared, getIndent(line));
  }
  return lines.slice(start, end).map((line) => line.slice(shared));
}

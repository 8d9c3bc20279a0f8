// What an editor does as YAML, JSON and Markdown are typed. The arguments are those of `formatOnType`.

import { RECORDS } from '../../aegis/schema';
import { INDENT } from '../../alp/syntax/indentation';
import { highlightMarkdown, IN_FRONT_MATTER, isPastFrontMatter } from '../../highlight';
import { findLineStart, findOpenBrackets, getRestOfLine, skipCloser, type TypingEdit } from './edit';
import { getIndent } from './parents';

const RECORD_FIELDS = new Set(Object.values(RECORDS).flatMap(({ fields }) => fields.map(({ name }) => name)));

const KEY = /^ *(?:- +)*([\w.-]+|"[^"]*"):(?: |$)/;
const ITEM = /^ *-(?: |$)/;
const OPENS_TEXT = /[:-] +[|>][-+\d]{0,2}(?: +#.*| *)$/;
const OPENS_LEVEL = /^(?! *#).*(?::|[[{])(?: +#.*| *)$/;

export function formatYamlOnType(text: string, cursor: number, key: string): TypingEdit | undefined {
  return formatYaml(text, cursor, key, false);
}

export function formatMarkdownOnType(text: string, cursor: number, key: string): TypingEdit | undefined {
  const start = findLineStart(text, cursor);
  let state = '';
  for (let at = 0; at < start && !isPastFrontMatter(state); at = text.indexOf('\n', at) + 1)
    state = highlightMarkdown(text.slice(at, text.indexOf('\n', at)), state).state;
  if (state.startsWith(IN_FRONT_MATTER)) return formatYaml(text, cursor, key, true);
  // In prose nothing shows a line's level, so each line starts at the margin and has the spaces that are typed.
  const isIndented = key === '\n' && cursor > start && getRestOfLine(text, cursor).trim() === '';
  return isIndented ? { start, end: cursor, text: '', cursor: start } : undefined;
}

function formatYaml(text: string, cursor: number, key: string, isRecord: boolean): TypingEdit | undefined {
  const rest = getRestOfLine(text, cursor);
  // A line that has more text is being changed, and its indentation is the user's.
  if (key === '\t' || !(key === '\n' ? /^ *$/ : /^[ "\]}]*$/).test(rest)) return undefined;
  const start = findLineStart(text, cursor);
  const line = text.slice(start, cursor);
  const indent = getIndent(line);
  const typed = line.slice(indent);
  const listParents = () => findParentLines(text.slice(0, start));

  if (key === '\n') {
    const aboveStart = findLineStart(text, start - 1);
    const above = text.slice(aboveStart, start - 1);
    const given = findNewIndent(listParents());
    // An empty line loses its spaces. If the user has moved it out, the next keeps that level.
    const isEmpty = above.trim() === '';
    const from = isEmpty ? aboveStart : start - 1;
    const written = `\n${' '.repeat(isEmpty ? Math.min(given, above.length) : given)}`;
    return { start: from, end: cursor, text: written, cursor: from + written.length };
  }

  const skipped = skipCloser(text, cursor);
  if (skipped) return skipped;
  let wanted = indent;
  if (typed === ']' || typed === '}') {
    const opener = findOpenBrackets(text.slice(0, start))?.at(-1);
    if (opener !== undefined) wanted = getIndent(text.slice(findLineStart(text, opener), opener));
  } else if (/^\S$/.test(typed)) wanted = removeDoubledIndent(listParents(), indent);
  else if (typed === '---' && isRecord) wanted = 0;
  else if (/^(?:---|- |[\w.-]+:)$/.test(typed)) {
    const isLast = !/^.*\n(?: *\n)* +\S/.test(text.slice(cursor));
    wanted = findLineIndent(listParents(), indent, typed, { isRecord, isLast });
  }
  if (wanted === indent) return undefined;
  return { start, end: cursor, text: ' '.repeat(wanted) + typed, cursor: start + wanted + typed.length };
}

/** Lists the last line of `above` that has text, and then each line that it is under. */
function findParentLines(above: string): string[] {
  const parents: string[] = [];
  let limit = Infinity;
  for (let end = above.length - 1; end > 0 && limit > 0; ) {
    const start = findLineStart(above, end);
    const line = above.slice(start, end);
    // A list may stand level with its key, so a dash counts as half a step in.
    const depth = getIndent(line) + (ITEM.test(line) ? 0.5 : 0);
    if (line.trim() !== '' && depth < limit) {
      parents.push(line);
      limit = depth;
    }
    end = start - 1;
  }
  return parents;
}

/** Finds the column of a line's key, which in an item comes after the dash. */
function getKeyIndent(line: string): number {
  return KEY.test(line) ? line.search(/(?!-? )/) : getIndent(line);
}

function findNewIndent(parents: readonly string[]): number {
  const [last = ''] = parents;
  if (parents.slice(1).some((line) => OPENS_TEXT.test(line))) return getIndent(last);
  return getKeyIndent(last) + (OPENS_TEXT.test(last) || OPENS_LEVEL.test(last) ? INDENT : 0);
}

/** Takes off the indentation that Enter gave, if the user typed theirs too. In text, a little more is meant as typed. */
function removeDoubledIndent(parents: readonly string[], indent: number): number {
  const own = indent - findNewIndent(parents);
  const textKey = parents.findLast((line) => OPENS_TEXT.test(line));
  return own > 0 && (textKey === undefined || own >= getKeyIndent(textKey)) ? own : indent;
}

/** Places a `---`, a `- ` or a `key:`. `isLast` says that no indented line follows. */
function findLineIndent(
  above: readonly string[],
  indent: number,
  typed: string,
  { isRecord, isLast }: { isRecord: boolean; isLast: boolean },
): number {
  const parents = above.filter((line) => getIndent(line) < indent);
  const sibling = above.findLast((line) => getIndent(line) === indent);
  const [parent] = parents;
  const isField = isRecord && isLast && RECORD_FIELDS.has(typed.slice(0, -1));
  if (parents.some((line) => OPENS_TEXT.test(line) && getKeyIndent(line) < indent))
    return isField && sibling !== undefined ? 0 : indent;
  if (typed === '---') return 0;
  if (parent === undefined) return indent;
  const item = parents.find((line) => ITEM.test(line));
  if (typed === '- ') {
    const isInList = ITEM.test(sibling ?? '') || OPENS_LEVEL.test(sibling ?? parent);
    return isInList || item === undefined ? indent : getIndent(item);
  }
  // No field of a record holds a map.
  if (
    (isField && sibling !== undefined && !item) ||
    (isRecord && RECORD_FIELDS.has(/^(\w+):/.exec(parent)?.[1] ?? ''))
  )
    return 0;
  if (!ITEM.test(sibling ?? '')) return indent;
  return isLast && !item ? 0 : getKeyIndent(parent);
}

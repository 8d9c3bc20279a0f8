// What an editor does as ALP is typed. It needs no analysis, so it can answer within the keystroke.

import { CORE_TYPES } from '../../alp/schema/core-types';
import type { ObjectType, ObjectTypes } from '../../alp/schema/types';
import { sectionAround } from '../../alp/syntax/sections';
import { LineIndex, type Profile } from '../../core';
import { getLineText } from '../lines';
import { completeEnding, completeKey } from './complete-word';
import { findLineStart, getRestOfLine, skipCloser, type TypingEdit } from './edit';
import { findParents, getIndent, isBlank, MARGIN, type TypedLine } from './parents';
import { findLineIndent, findNewIndent, removeDoubledIndent } from './place-line';
import { countSpareClosers, opensInlineList, removeRepeat } from './repeats';

export type { TypingEdit } from './edit';
export { rewriteSnippet } from './rewrite-snippet';
export { formatMarkdownOnType, formatYamlOnType } from './yaml';

/** Builds the types to format by. The portable profile rejects a nested block that could stand at the margin. */
export function buildTypingTypes(custom: readonly ObjectType[], profile?: Profile): ObjectTypes {
  const all = [...CORE_TYPES.values(), ...custom];
  const nests = (name: string) => profile !== 'portable' || CORE_TYPES.get(name)?.nestedOnly;
  return new Map(all.map((type) => [type.name, { ...type, nests: type.nests.filter(nests) }]));
}

/**
 * Finds the edit that follows a key. `text` has `\n` for its line ends and holds the key already, just before `cursor`.
 * After Enter, whose key is `\n`, indentation may lie between the two. Tab, whose key is `\t`, is not in the text.
 */
export function formatOnType(
  text: string,
  cursor: number,
  key: string,
  types: ObjectTypes,
): TypingEdit | undefined {
  // Only the block above the line matters, so a key costs the same in a file of any size.
  const lineStart = findLineStart(text, key === '\n' ? findLineStart(text, cursor) - 1 : cursor);
  const { start, end } = sectionAround(text, { start: lineStart - 1, end: cursor });
  const section = text.slice(start, end);
  const edit = (key === '\n' ? formatEnter : key === '\t' ? formatTab : formatCharacter)(
    section,
    cursor - start,
    types,
  );
  if (!edit || (section.slice(edit.start, edit.end) === edit.text && edit.cursor === cursor - start))
    return undefined;
  return { ...edit, start: start + edit.start, end: start + edit.end, cursor: start + edit.cursor };
}

function readTypedLine(text: string, cursor: number, types: ObjectTypes): TypedLine {
  const lines = new LineIndex(text);
  const { line } = lines.position(cursor);
  const before = text.slice(lines.lineSpan(line).start, cursor);
  const indent = getIndent(before);
  return {
    lines,
    types,
    line,
    indent,
    typed: before.slice(indent),
    parents: findParents(lines, types, line),
  };
}

/** Replaces the line up to `end`. A line that moves out takes along the comments, and a marker the `!if`, just above it. */
function rewriteLine(at: TypedLine, indent: number, text: string, end: number): TypingEdit {
  const { lines, line } = at;
  const spaces = ' '.repeat(indent);
  let first = line;
  if (indent < at.indent && text.length > 0 && at.parents[0]?.holds !== 'text') {
    const findStart = (pattern: RegExp) => {
      let top = line;
      while (
        top > 1 &&
        pattern.test(getLineText(lines, top - 1)) &&
        getIndent(getLineText(lines, top - 1)) > indent
      )
        top--;
      return top;
    };
    // Without a blank line above it, an `!if` belongs to the block that it is in.
    const withCondition = findStart(/^ *(?:\/\/|!if\b)/);
    const isApart =
      indent === 0 && text.startsWith('@') && withCondition > 1 && isBlank(lines, withCondition - 1);
    first = isApart ? withCondition : findStart(/^ *\/\//);
  }
  const { start } = lines.lineSpan(first);
  const written =
    lines.text.slice(start, lines.lineSpan(line).start).replace(/^ +/gm, spaces) + spaces + text;
  return { start, end, text: written, cursor: start + written.length };
}

function formatCharacter(text: string, cursor: number, types: ObjectTypes): TypingEdit | undefined {
  // A line that has more text is being changed, and its indentation is the user's.
  const rest = getRestOfLine(text, cursor);
  if (!/^[ "\]}]*$/.test(rest)) return undefined;
  const at = readTypedLine(text, cursor, types);
  if (at.typed === '' || at.typed.startsWith('\t')) return undefined;
  const skipped = at.parents[0]?.holds === 'inline' && skipCloser(text, cursor);
  if (skipped) return skipped;
  if (opensInlineList(at)) {
    const start = at.lines.lineSpan(at.line - 1).end;
    return { start, end: cursor, text: ' [', cursor: start + 2 };
  }
  const typed = removeRepeat(at);
  const own = at.typed.length === 1 ? removeDoubledIndent(at) : at.indent;
  const placed = { ...at, typed, indent: own };
  const indent = findLineIndent(placed, false);
  const edit = rewriteLine(placed, indent, typed, cursor + countSpareClosers(at, rest));
  return { ...edit, suggestsNext: /^(?:[@!][\w-]*|[a-z])$/.test(typed) };
}

function formatTab(text: string, cursor: number, types: ObjectTypes): TypingEdit | undefined {
  const at = readTypedLine(text, cursor, types);
  return getRestOfLine(text, cursor).trim() === '' ? acceptKey(at, cursor) : undefined;
}

function acceptKey(at: TypedLine, end: number): TypingEdit | undefined {
  const completed = completeKey(at);
  if (!completed) return undefined;
  const { indent, snippet } = completed;
  const [before = '', after = ''] = snippet.replaceAll('\n', `\n${' '.repeat(indent)}`).split('$0');
  const edit = rewriteLine(at, indent, before, end);
  return { ...edit, text: edit.text + after, suggestsNext: true };
}

function formatEnter(text: string, cursor: number, types: ObjectTypes): TypingEdit | undefined {
  const lineBreak = findLineStart(text, cursor) - 1;
  if (lineBreak < 0) return undefined;
  const at = readTypedLine(text, lineBreak, types);
  const [inner = MARGIN] = at.parents;
  const rest = getRestOfLine(text, cursor);
  const isText = inner.holds === 'text' && at.indent >= inner.indent;
  const closers = !isText && isAtClosers(at.typed, rest) ? rest : '';
  const isOpenMarker = !isText && /^status: \[ ?$/.test(at.typed) && /^ *\]?$/.test(rest);
  // Enter inside a line only splits it, and in indentation it leaves the line as it is.
  const isSplit = rest.trim() !== '' && closers === '' && !isOpenMarker;
  if (at.typed.startsWith('\t') || (isSplit && at.typed === '')) return undefined;
  const end = cursor + (isSplit ? getIndent(rest) : rest.length);

  let ended: TypingEdit;
  if (isSplit) ended = rewriteLine(at, at.indent, at.typed, end);
  else if (at.typed === '') ended = rewriteLine(at, 0, '', end);
  else if (isOpenMarker) ended = rewriteLine(at, at.indent, 'status: [ ]', end);
  else if (!isText && /^- (?:-> )?$/.test(at.typed)) {
    // Enter in an empty item takes it away, as in a word processor.
    if (closers === '') return rewriteLine(at, at.indent, '', end);
    ended = rewriteLine(at, at.indent, at.typed + closers, end);
  } else {
    const accepted = closers === '' && acceptKey(at, end);
    if (accepted) return accepted;
    // A marker that has lines under it already keeps its place above them.
    const next = getRestOfLine(text, end + 1);
    const hasBody = next.trim() !== '' && getIndent(next) > at.indent;
    const typed = hasBody || closers !== '' ? at.typed + closers : completeEnding(at);
    ended = rewriteLine(at, hasBody ? at.indent : findLineIndent({ ...at, typed }, true), typed, end);
  }

  const head = `${text.slice(0, ended.start)}${ended.text}\n`;
  const below = readTypedLine(head + text.slice(end), head.length, types);
  let indent = findNewIndent(below);
  // An empty line that the user has moved out keeps its level.
  if (at.typed === '' && at.indent < findNewIndent(at)) indent = Math.min(indent, at.indent);
  if (isSplit && /^ *[\]}]/.test(rest) && below.parents[0]?.holds === 'inline') indent = at.indent;
  return { ...ended, text: `${ended.text}\n${' '.repeat(indent)}`, cursor: head.length + indent };
}

/** Whether only the quote and brackets that close a value follow the cursor. After `[` or `,`, the value goes on. */
function isAtClosers(typed: string, rest: string): boolean {
  if (rest.startsWith('"'))
    return /^"[ \]}]*$/.test(rest) && /^(?:[^"\\]|\\.|"(?:[^"\\]|\\.)*")*"(?:[^"\\]|\\.)*$/.test(typed);
  return /^ *[\]}][ "\]}]*$/.test(rest) && !/[[{,] *$/.test(typed.replace(/^- \[ $/, ''));
}

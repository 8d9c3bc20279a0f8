import type { SourceFile } from '../../../alp/model';
import { itemShape, keyShape, OUTSIDE, type Shape, scalarType } from '../../../alp/objects/shape';
import { DIRECTIVES } from '../../../alp/schema/directives';
import { findClosingBrace } from '../../../alp/syntax/embedded';
import type { Position } from '../../../core';
import { highlightAlp } from '../../../highlight';
import { findEnclosingLevels, findNamesUnder, getLineText, readLine } from '../../lines';
import { resolveShape } from '../resolve-shape';
import { inlinePlace } from './inline';

/** What is being written at the cursor. `typed` is as much of it as lies before the cursor. */
export type Place = { typed: string; shape: Shape } & (
  | { kind: 'expression' | 'value' | 'import' }
  /** The start of a line, of a list item, or of an entry in `{ }`. `present` is what its siblings have set. */
  | { kind: 'line' | 'item' | 'entry'; present: ReadonlySet<string> }
);

export function findCompletionPlace(source: SourceFile, { line, column }: Position): Place | undefined {
  const { lines } = source;
  const before = getLineText(lines, line).slice(0, column - 1);
  const indent = before.length - before.trimStart().length;
  const around = findEnclosingLevels(lines, line, indent);
  const opened = around.map((level) => ({ level, ...readLine(getLineText(lines, level.line), level.line) }));
  // The cursor may be in an inline value or a multi-line text that began on an earlier line.
  const running = opened.find(
    ({ level, levels, rest }) =>
      level.kind !== 'block' &&
      level.indent === levels.at(-1)?.indent &&
      /^(?:\|\s*(?:$|\/\/)|[[{])/.test(rest),
  );

  const isText = running?.rest.startsWith('|') === true;
  if (!isText && highlightAlp(before, '').tokens.at(-1)?.kind === 'comment') return undefined;
  const expression = openInterpolation(before);
  if (expression !== undefined) return { kind: 'expression', typed: expression, shape: OUTSIDE };
  if (isText) return undefined;
  if (running) {
    const start = lines.lineSpan(running.level.line).start + running.restAt;
    const shape = resolveShape(source, around.slice(0, around.indexOf(running.level) + 1));
    return placeInValue(source, shape, lines.text.slice(start, lines.offset({ line, column })));
  }

  const isStart = /^\s*(?:[@!]?[\w-]*)$/.test(before) && !/^\s*-/.test(before);
  const { levels, rest } = isStart ? { levels: [], rest: before.trimStart() } : readLine(before, line);
  const all = [...around, ...levels];
  const last = levels.at(-1);
  if (last && rest === '' && !before.endsWith(' ')) return undefined;
  if (last?.kind === 'block' || (indent > 0 && around.length === 0)) return undefined;
  if (last?.kind === 'directive') {
    if (last.name === 'import') return { kind: 'import', typed: rest, shape: OUTSIDE };
    const shape = { ...OUTSIDE, path: [`!${last.name}`], type: DIRECTIVES.get(last.name)?.type };
    return placeInValue(source, shape, rest);
  }
  const shape = resolveShape(source, all, line);
  if (last?.kind === 'key' || (last && !/^(?:[a-z]\w*)?$/.test(rest)))
    return placeInValue(source, shape, rest);
  if (!last && !isStart) return undefined;
  const parent = all.at(-1);
  const present = new Set(
    parent ? findNamesUnder(lines, parent, line).keys() : listFileDirectives(source, line),
  );
  return { kind: last ? 'item' : 'line', typed: rest, shape, present };
}

/** Lists the `!directives` at the margin, apart from one on the given line. The tree saves reading every line. */
function listFileDirectives({ tree, lines }: SourceFile, except: number): string[] {
  return tree.children
    .filter((node) => node.kind === 'Directive')
    .filter(({ start }) => lines.position(start).line !== except)
    .map(({ name }) => `!${name}`);
}

function placeInValue({ project: { types } }: SourceFile, outer: Shape, text: string): Place | undefined {
  const { kind } = scalarType(outer);
  if (kind === 'Expression') return { kind: 'expression', typed: text.replace(/^["']/, ''), shape: outer };
  if (kind === 'Status' || !/^[[{]/.test(text)) return { kind: 'value', typed: text, shape: outer };
  const { brackets, typed } = inlinePlace(text);
  let shape = outer;
  for (const { kind: opened, key, keys } of brackets) {
    if (opened === 'list') shape = itemShape(shape);
    else if (key !== undefined) shape = keyShape(types, shape, key);
    else return { kind: 'entry', typed, shape, present: new Set(keys) };
  }
  return brackets.length === 0 ? undefined : { kind: 'value', typed, shape };
}

/** The text after a `${` that is still open at the end of the line. */
function openInterpolation(before: string): string | undefined {
  const at = before.lastIndexOf('${');
  const isOpen =
    at !== -1 && before[at - 1] !== '\\' && findClosingBrace(before, at + 2, before.length) === -1;
  return isOpen ? before.slice(at + 2) : undefined;
}

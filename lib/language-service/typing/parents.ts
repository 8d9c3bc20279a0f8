import { fieldsAt, keyShape, OUTSIDE, type Shape } from '../../alp/objects/shape';
import type { ObjectTypes } from '../../alp/schema/types';
import { INDENT } from '../../alp/syntax/indentation';
import type { LineIndex } from '../../core';
import { inlinePlace } from '../alp/completion/inline';
import { resolveShape } from '../alp/resolve-shape';
import { findEnclosingLevels, findNamesUnder, getLineText, type LineLevel, readLine } from '../lines';

/** A marker, key or list item on an earlier line that can still take the line being typed. */
export interface Parent {
  /** Undefined for the margin. */
  level: LineLevel | undefined;
  shape: Shape;
  /** The indentation of the lines under it. */
  indent: number;
  /** What stands under it so far. `inline` is the inside of brackets that are still open. */
  holds: 'nothing' | 'keys' | 'items' | 'text' | 'inline';
}

/** The line being typed, in its file. */
export interface TypedLine {
  lines: LineIndex;
  types: ObjectTypes;
  line: number;
  indent: number;
  /** The text from the indentation to the cursor. */
  typed: string;
  /** Innermost first, ending with the margin. */
  parents: Parent[];
}

export const MARGIN: Parent = { level: undefined, shape: OUTSIDE, indent: 0, holds: 'nothing' };

export const getIndent = (text: string): number => text.search(/[^ ]|$/);

export function isBlank(lines: LineIndex, line: number): boolean {
  return getLineText(lines, line).trim() === '';
}

export function findParents(lines: LineIndex, types: ObjectTypes, line: number): Parent[] {
  const parents = [MARGIN];
  const around = findEnclosingLevels(lines, line, Infinity);
  for (const [depth, level] of around.entries()) {
    const { levels, rest, restAt } = readLine(getLineText(lines, level.line), level.line);
    const shape = resolveShape({ lines, project: { types } }, around.slice(0, depth + 1), line);
    const add = (indent: number, holds: Parent['holds']) => parents.unshift({ level, shape, indent, holds });
    const sameLine = levels.find(({ indent }) => indent > level.indent);
    const child = sameLine ?? findFirstChild(lines, level, line);
    if (level.kind === 'block' || sameLine || /^(?:\/\/|$)/.test(rest)) {
      add(
        child?.indent ?? level.indent + INDENT,
        !child ? 'nothing' : child.kind === 'item' ? 'items' : 'keys',
      );
      continue;
    }
    const value = lines.text.slice(lines.lineSpan(level.line).start + restAt, lines.lineSpan(line).start);
    if (/^\|\s*(?:\/\/|$)/.test(rest)) {
      // A comment that is no deeper than the key has ended the text.
      if (!new RegExp(`\\n {0,${level.indent}}\\S`).test(value)) add(level.indent + INDENT, 'text');
    } else if (/^[[{]/.test(rest) && inlinePlace(value).brackets.length > 0)
      add(level.indent + INDENT, 'inline');
    break;
  }
  return parents;
}

function findFirstChild(lines: LineIndex, parent: LineLevel, before: number): LineLevel | undefined {
  for (let line = parent.line + 1; line < before; line++) {
    const [first] = readLine(getLineText(lines, line), line).levels;
    if (first) return first.indent > parent.indent ? first : undefined;
  }
  return undefined;
}

export function takesItems({ level, shape, holds }: Parent): boolean {
  if (level?.kind === 'block') return shape.owner?.items !== undefined;
  return holds === 'items' || (level !== undefined && holds === 'nothing' && shape.type?.kind !== 'Map');
}

export function takesKeys({ level, shape, holds }: Parent): boolean {
  if (level?.kind === 'block') return shape.owner?.items === undefined;
  return (
    holds === 'keys' || (holds === 'nothing' && ['Map', 'Any', 'Template'].includes(shape.type?.kind ?? ''))
  );
}

/** The keys that the schema gives a parent and that it does not have yet, required ones first. */
export function listUnsetKeys({ lines, types, line }: TypedLine, parent: Parent): string[] {
  const { level, shape } = parent;
  if (!takesKeys(parent)) return [];
  const present = findNamesUnder(lines, level, line);
  const getField = (key: string) => keyShape(types, shape, key).field;
  return [...(fieldsAt(shape)?.keys() ?? []), ...(shape.owner?.nests ?? [])]
    .filter((key) => getField(key) && !present.has(key))
    .sort((a, b) => Number(getField(b)?.required) - Number(getField(a)?.required));
}

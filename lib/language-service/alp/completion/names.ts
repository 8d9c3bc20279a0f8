import { fieldsAt, keyShape, OUTSIDE, type Shape } from '../../../alp/objects/shape';
import { inAlpFolder } from '../../../alp/project/project';
import { DIRECTIVES } from '../../../alp/schema/directives';
import { describeType } from '../../../alp/schema/property-types';
import type { ObjectType, ValueType } from '../../../alp/schema/types';
import { detectStyle } from '../../../alp/syntax/style';
import { getLineText, readLine } from '../../lines';
import type { Cursor, Suggestion } from '../../suggestions';
import { documentDirective, documentField, documentType } from '../descriptions';
import { findDirectiveCaveat, findFieldCaveat, findTypeCaveat } from '../portability';
import { blockSnippet, escapeSnippet, indent } from '../snippets';
import { valueOpening } from '../value-opening';
import { withCaveat } from './caveats';
import { findKeyHolder, findStyle } from './lists';

const REPEATABLE = new Set(['import', 'if', 'assert']);

/** The block types that may open here, each with its required fields unless the block has a body already. */
export function blockItems(cursor: Cursor, shape: Shape): Suggestion[] {
  const { path, project } = cursor.source;
  const { types } = project;
  const isNested = shape !== OUTSIDE && shape.type === undefined;
  if (shape.type && shape.type.kind !== 'Template') return [];
  const allowed = isNested
    ? (shape.owner?.nests ?? []).flatMap((name) => types.get(name) ?? [])
    : [...types.values()].filter(({ nestedOnly }) => !nestedOnly);
  const isBare = !hasBody(cursor);
  const isAtHome = (home: string): boolean => path.startsWith(inAlpFolder(project.root, home));
  const order = ({ origin, homes }: ObjectType): number =>
    homes.some(isAtHome) ? -1 : ['custom', 'core', 'unchecked'].indexOf(origin);
  const style = detectStyle(cursor.source.tree);
  return allowed
    .sort((a, b) => order(a) - order(b))
    .map((type) => {
      const item: Suggestion = {
        label: `@${type.name}`,
        kind: 'Class',
        detail: type.origin === 'custom' ? 'custom type' : undefined,
        documentation: documentType(type),
        insertText: isBare ? blockSnippet(type, isNested, style) : `@${type.name}`,
        isSnippet: isBare,
      };
      // The type that a file is for stays first, since no portable type could take its place.
      return withCaveat(
        item,
        findTypeCaveat(type, shape !== OUTSIDE),
        shape === OUTSIDE && order(type) === -1,
      );
    });
}

function hasBody({ source: { lines }, line, before, after }: Cursor): boolean {
  const [next] = readLine(getLineText(lines, line + 1), line + 1).levels;
  return /^[\w-]*\s+\S/.test(after) || (next?.indent ?? 0) > before.length - before.trimStart().length;
}

/** The fields that are not set yet, required ones first. */
export function fieldItems(
  cursor: Cursor,
  shape: Shape,
  present: ReadonlySet<string>,
  position: 'line' | 'item' | 'entry',
): Suggestion[] {
  const hasColon = /^[\w-]*:/.test(cursor.after);
  const needsId = shape.type === undefined && shape.owner?.idRule === 'required';
  // A key in a list item is inside a map, even while its line has no dash yet.
  const style = position === 'item' ? { ...findStyle(cursor), inlineLists: true } : findStyle(cursor);
  const continuesItem = position === 'line' && findKeyHolder(cursor) === 'item';
  return [...(fieldsAt(shape) ?? [])]
    .filter(([name]) => !present.has(name))
    .map(([name, field]) => ({
      name,
      field: name === 'id' && needsId ? { ...field, required: true } : field,
    }))
    .sort((a, b) => Number(b.field.required) - Number(a.field.required))
    .map(({ name, field }) => {
      const inner = keyShape(cursor.source.project.types, shape, name);
      const opening = valueOpening(inner, style, position === 'entry');
      // A key after a dash is indented further than its line, so its value must be too.
      const indented = position === 'item' ? indent(opening) : opening;
      const item: Suggestion = {
        label: name,
        kind: 'Field',
        detail: `${field.required ? 'required · ' : ''}${field.type.kind === 'Enum' ? 'Enum' : describeType(field.type)}`,
        documentation: documentField(name, field),
        insertText: escapeSnippet(name) + (hasColon ? '' : `:${indented}`),
        isSnippet: true,
        suggestsNext: !hasColon && (hasChoices(field.type) || opening.includes('{')),
      };
      return withCaveat(item, findFieldCaveat(inner, continuesItem), field.required);
    });
}

export function directiveItems(cursor: Cursor, shape: Shape, present: ReadonlySet<string>): Suggestion[] {
  if (shape.type) return [];
  const elsewhere = shape === OUTSIDE ? 'block' : 'file';
  const hasValue = /^[\w-]*(?::|\s+\S)/.test(cursor.after);
  return [...DIRECTIVES]
    .filter(([name, { place }]) => place !== elsewhere && (REPEATABLE.has(name) || !present.has(`!${name}`)))
    .map(([name, directive]) => {
      const item: Suggestion = {
        label: `!${name}`,
        kind: 'Keyword',
        documentation: documentDirective(name, directive),
        insertText: hasValue ? `!${name}` : `!${name}: `,
        suggestsNext: !hasValue,
      };
      return withCaveat(item, findDirectiveCaveat(name, directive, shape !== OUTSIDE));
    });
}

function hasChoices(type: ValueType): boolean {
  if (type.kind === 'List') return type.item !== undefined && hasChoices(type.item);
  // Where text may stand for a map, it is the portable choice.
  if (type.kind === 'Map' && type.orText) return false;
  return ['Enum', 'Ref', 'Status', 'Boolean', 'Map', 'Template'].includes(type.kind);
}

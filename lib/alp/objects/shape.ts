import type { Field, Fields, ObjectType, ObjectTypes, ValueType } from '../schema/types';
import { OLD_TYPE_KEYWORD } from './block-types';
import { ANY } from './values';

/** What the schema expects at a place in a block. */
export interface Shape {
  /** The innermost block's type; undefined when it is unknown. */
  owner: ObjectType | undefined;
  /** The keys from that block down to here. */
  path: readonly string[];
  /** The innermost key's description. */
  field: Field | undefined;
  /** Undefined directly in the block. */
  type: ValueType | undefined;
}

/** In no block. */
export const OUTSIDE: Shape = { owner: undefined, path: [], field: undefined, type: undefined };

export function blockShape(types: ObjectTypes, name: string): Shape {
  const owner = types.get(name === OLD_TYPE_KEYWORD ? 'type' : name);
  return { owner, path: [], field: undefined, type: undefined };
}

export function fieldsAt({ owner, type }: Shape): Fields | undefined {
  if (!type) return owner?.items ? undefined : owner?.fields;
  return type.kind === 'Map' ? type.fields : undefined;
}

export function keyShape(types: ObjectTypes, shape: Shape, key: string): Shape {
  // `accept:` is another way to write `@accept`.
  const nested = !shape.type && shape.owner?.nests.includes(key) ? types.get(key) : undefined;
  const field: Field | undefined =
    fieldsAt(shape)?.get(key) ??
    (nested?.items && { type: { kind: 'List', item: nested.items }, required: false, doc: nested.doc });
  return { owner: shape.owner, path: [...shape.path, key], field, type: field?.type ?? ANY };
}

export function itemShape(shape: Shape): Shape {
  const { owner, type } = shape;
  return { ...shape, type: (type ? type.kind === 'List' && type.item : owner?.items) || ANY };
}

/** The type of a single value at the place, where it may stand for a list of one, or for a map. */
export function scalarType({ type = ANY }: Pick<Shape, 'type'>): ValueType {
  if (type.kind === 'List') return scalarType({ type: type.item });
  return type.kind === 'Map' ? (type.orText ?? type) : type;
}

/** Whether the place is the one that `name` spells, as in `workspace.projects.id`. */
export function isAt({ owner, path }: Shape, name: string): boolean {
  return [owner?.name, ...path].join('.') === name;
}

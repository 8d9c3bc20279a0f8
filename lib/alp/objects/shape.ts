import { ANY } from '../schema/builders';
import { OLD_TYPE_KEYWORD } from '../schema/extension-types';
import type { Field, Fields, ObjectType, ObjectTypes, ValueType } from '../schema/types';

/** What the schema expects at a place in a block. */
export interface Shape {
  /** The innermost block's type; undefined when it is unknown. */
  owner: ObjectType | undefined;
  /** The keys from that block down to here. */
  path: readonly string[];
  /** The innermost key's description. */
  field: Field | undefined;
  /** The type of the value here. It is undefined directly inside the block. */
  type: ValueType | undefined;
}

/** The shape outside any block. */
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
    (nested?.items && { type: { kind: 'List', item: nested.items }, required: false, block: nested });
  return { owner: shape.owner, path: [...shape.path, key], field, type: field?.type ?? ANY };
}

export function itemShape(shape: Shape): Shape {
  const { owner, type } = shape;
  return { ...shape, type: (type ? type.kind === 'List' && type.item : owner?.items) || ANY };
}

/** The type that a scalar has here. A scalar may be short for a list of one item, or for a map. */
export function scalarType({ type = ANY }: Pick<Shape, 'type'>): ValueType {
  if (type.kind === 'List') return scalarType({ type: type.item });
  return type.kind === 'Map' ? (type.orText ?? type) : type;
}

/** Whether the shape's block type and keys form the dotted `name`, such as `workspace.projects.id`. */
export function isAt({ owner, path }: Shape, name: string): boolean {
  return [owner?.name, ...path].join('.') === name;
}

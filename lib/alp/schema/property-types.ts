import {
  BOOLEAN,
  DATE,
  DATE_TIME,
  DURATION,
  LIST,
  listOf,
  NUMBER,
  ref,
  refs,
  STATUS,
  STRING,
} from './builders';
import type { ValueType } from './types';

/** The types that a property of a `@type` may name, apart from `Enum[…]`. */
export const PROPERTY_TYPES: ReadonlyMap<string, ValueType> = new Map(
  [STRING, NUMBER, BOOLEAN, DATE, DATE_TIME, DURATION, STATUS, ref(), LIST, refs(), listOf(STRING)].map(
    (type) => [describeType(type), type],
  ),
);

/** Reads the `type` of a property in a `@type`; undefined when it names none. */
export function parsePropertyType(text: string): ValueType | undefined {
  const [, name, inside = ''] = /^(List|Enum)\[([^[\]]*)\]$/.exec(text.trim()) ?? [];
  if (name === undefined) return PROPERTY_TYPES.get(text.trim());
  if (name === 'List') return PROPERTY_TYPES.get(`List[${inside.trim()}]`);
  const values = inside.split(',').map((value) => value.trim().replace(/^(["'])(.*)\1$/, '$2'));
  if (values.includes('')) return undefined;
  return { kind: 'Enum', values: new Set(values) };
}

/** A type as hovers, messages and the reference show it, such as `List[Ref → task]`. */
export function describeType(type: ValueType): string {
  switch (type.kind) {
    case 'Number':
      return type.range ? `Number (${type.range[0]} to ${type.range[1]})` : 'Number';
    case 'Enum':
      return `Enum[${[...type.values].join(', ')}]`;
    case 'Ref': {
      const reference = type.target === undefined ? 'Ref' : `Ref → ${type.target}`;
      return type.wildcard === undefined ? reference : `${reference} or "${type.wildcard}"`;
    }
    case 'List': {
      const list = type.item ? `List[${describeType(type.item)}]` : 'List';
      if (type.single === undefined) return list;
      return type.single === true ? `${list}, or one item` : `${list} or "${type.single}"`;
    }
    case 'Map':
      return type.orText ? `${describeType(type.orText)} or Map` : 'Map';
    default:
      return type.kind;
  }
}

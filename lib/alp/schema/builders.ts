import type { EnumType, Field, Fields, ListType, MapType, RefType, ValueType } from './types';

export const ANY: ValueType = { kind: 'Any' };
export const STRING: ValueType = { kind: 'String' };
export const COMMAND: ValueType = { kind: 'String', command: true };
export const NUMBER: ValueType = { kind: 'Number' };
export const PERCENT: ValueType = { kind: 'Number', range: [0, 100] };
export const BOOLEAN: ValueType = { kind: 'Boolean' };
export const DATE: ValueType = { kind: 'Date' };
export const DATE_TIME: ValueType = { kind: 'DateTime' };
export const DURATION: ValueType = { kind: 'Duration' };
export const STATUS: ValueType = { kind: 'Status' };
export const EXPRESSION: ValueType = { kind: 'Expression' };
export const LIST: ListType = { kind: 'List' };

export type FieldTable = Readonly<Record<string, Field>>;

export function required(type: ValueType): Field {
  return { type, required: true };
}

export function optional(type: ValueType): Field {
  return { type, required: false };
}

export function toFieldMap(table: FieldTable): Fields {
  return new Map(Object.entries(table));
}

export function oneOf(...values: string[]): EnumType {
  return { kind: 'Enum', values: new Set(values) };
}

export function ref(target?: string): RefType {
  return target === undefined ? { kind: 'Ref' } : { kind: 'Ref', target };
}

export function listOf(item: ValueType): ListType {
  return { kind: 'List', item };
}

export function refs(target?: string): ListType {
  return listOf(ref(target));
}

export function mapOf(table: FieldTable): MapType {
  return { kind: 'Map', fields: toFieldMap(table) };
}

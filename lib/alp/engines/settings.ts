import { isJsonObject, type Json, type Location } from '../../core';
import type { AlpObject, Model } from '../model';
import { settingField } from '../objects/directives';
import type { Directive } from '../syntax/tree';
import { getSpanLocation, getValueLocation } from './places';

/** A value, and where it is written. */
export interface Setting<Value> {
  value: Value;
  place: Location;
}

/** Gives undefined for a value that is absent or does not fit. */
type Reader<Value> = (value: Json | undefined) => Value | undefined;

/** Reads the value at a path in an object's data. */
export function readField<Value>(
  model: Model,
  object: AlpObject,
  path: readonly string[],
  read: Reader<Value>,
): Setting<Value> | undefined {
  let json: Json | undefined = object.data;
  for (const key of path) json = isJsonObject(json) ? json[key] : undefined;
  const value = read(json);
  return value === undefined ? undefined : { value, place: getValueLocation(model, object, ...path) };
}

/** Reads a block's directive. A property of the same name may have replaced it in the object's data. */
export function findDirective<Value>(
  model: Model,
  object: AlpObject,
  name: string,
  read: Reader<Value>,
): Setting<Value> | undefined {
  const directive = object.node.children.findLast(
    (child): child is Directive => child.kind === 'Directive' && child.inBlock && child.name === name,
  );
  if (!directive?.value) return undefined;
  // The text as typed is of no use when it is a number or holds a `${ }`, and then the data has its value.
  const value = read(directive.value.value) ?? read(object.data[settingField(directive)]);
  return value === undefined ? undefined : { value, place: getSpanLocation(model, object, directive.value) };
}

/** Reads a number of times. A fraction is rounded down, and a negative number counts as 0. */
export function readCount(value: Json | undefined): number | undefined {
  return typeof value === 'number' ? Math.max(0, Math.floor(value)) : undefined;
}

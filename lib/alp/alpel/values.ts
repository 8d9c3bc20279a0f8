import { type Json, type JsonObject, setOwn } from '../../core/json';
import { quote } from '../../core/wording';
import type { AnalyzeInput } from '../analysis';

export type Value = null | boolean | number | string | Value[] | ValueMap | Host;

export interface ValueMap {
  [key: string]: Value;
}

/** An ALP object, whose members the caller works out on demand. Hosts compare by identity. */
export abstract class Host {
  /** Null when absent. */
  abstract member(name: string): Value;
  abstract toJson(): Json;
  /** Its id. A host equals this text. */
  abstract toText(): string;
}

export interface Scope {
  /** Undefined for an unknown name. */
  lookup(name: string): Value | undefined;
  /** For suggestions. */
  names(): string[];
  now: string | undefined;
  modules: AnalyzeInput['modules'];
}

export function isValueMap(value: Value): value is ValueMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Host);
}

export function isTruthy(value: Value): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Text itself, or an object's id. */
export function asText(value: Value): string | undefined {
  return typeof value === 'string' ? value : value instanceof Host ? value.toText() : undefined;
}

/**
 * What `${ }` inserts: text as it is, an object's id, and anything else as JSON with objects as ids.
 * `evaluate` gives no value for which this is over the result limit.
 */
export function toText(value: Value): string {
  return asText(value) ?? JSON.stringify(convert(value, (host) => host.toText()));
}

export function toJson(value: Value): Json {
  return convert(value, (host) => host.toJson());
}

function convert(value: Value, fromHost: (host: Host) => Json): Json {
  if (value instanceof Host) return fromHost(value);
  if (Array.isArray(value)) return value.map((item) => convert(item, fromHost));
  if (!isValueMap(value)) return value;
  const result: JsonObject = {};
  for (const [key, member] of Object.entries(value)) setOwn(result, key, convert(member, fromHost));
  return result;
}

/** A value as a message names it. */
export function describeValue(value: Value): string {
  if (typeof value === 'string') return value === '' ? 'empty text' : `the text ${quote(value)}`;
  if (typeof value === 'number') return `the number ${value}`;
  if (value instanceof Host) return `the object ${quote(value.toText())}`;
  if (Array.isArray(value)) return 'a list';
  return isValueMap(value) ? 'a map' : `\`${value}\``;
}

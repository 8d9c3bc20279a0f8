import { type Json, parseExactNumber, quote, setOwn } from '../../core';
import type { AnalyzeInput } from '../input';
import { Failure } from './failure';

export type Value = null | boolean | number | string | Value[] | ValueMap | Host;

export interface ValueMap {
  [key: string]: Value;
}

/** An ALP object, whose members the caller works out on demand. Hosts compare by identity. */
export abstract class Host {
  /** Returns null for an absent member. */
  abstract member(name: string): Value;
  abstract toJson(): Json;
  /** Returns the object's id. The object compares equal to this text. */
  abstract toText(): string;
}

/**
 * A literal such as `3.10`, which as a number would print otherwise. It is a number where one is needed, and
 * its text everywhere else, so `2 * 1.50` is 3 and `'v' + 1.50` is `v1.50`.
 */
export class Numeral extends Host {
  /** Undefined when a JavaScript number cannot hold the literal exactly. */
  readonly number: number | undefined;

  constructor(readonly text: string) {
    super();
    this.number = parseExactNumber(text);
  }

  member(): Value {
    return null;
  }

  toJson(): Json {
    return this.text;
  }

  toText(): string {
    return this.text;
  }
}

export interface Scope {
  /** Undefined for an unknown name. */
  lookup(name: string): Value | undefined;
  /** Lists the known names, to suggest one for a misspelling. */
  names(): string[];
  now: string | undefined;
  modules: AnalyzeInput['modules'];
}

export function isValueMap(value: Value): value is ValueMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Host);
}

export function isTruthy(value: Value): boolean {
  if (value instanceof Numeral) return value.number !== 0;
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** Converts a `Numeral` to its number, and returns any other value unchanged. */
export function resolveNumeral(value: Value): Value {
  if (!(value instanceof Numeral)) return value;
  if (value.number !== undefined) return value.number;
  const message = `${quote(value.text)} has more digits than a number can hold. Round it to 15.`;
  throw new Failure('evaluation', message);
}

/** Replaces each `Numeral` in a value with its text, which is how a file's lists and maps hold them. */
export function numeralsToText(value: Value): Value {
  return convert(value, (host) => (host instanceof Numeral ? host.text : host));
}

/** Returns a string itself, the text of a `Host`, and undefined for any other value. */
export function asText(value: Value): string | undefined {
  return typeof value === 'string' ? value : value instanceof Host ? value.toText() : undefined;
}

/**
 * Returns what `${ }` inserts: text as it is, an object's id, and anything else as JSON with objects as ids. For a
 * result of `evaluate`, this text is within the size limit.
 */
export function toText(value: Value): string {
  return asText(value) ?? JSON.stringify(convert(value, (host) => host.toText()));
}

export function toJson(value: Value): Json {
  return convert(value, (host) => host.toJson());
}

type Converted<Leaf> = Json | Leaf | Converted<Leaf>[] | { [key: string]: Converted<Leaf> };

function convert<Leaf = never>(value: Value, fromHost: (host: Host) => Json | Leaf): Converted<Leaf> {
  if (value instanceof Host) return fromHost(value);
  if (Array.isArray(value)) return value.map((item) => convert(item, fromHost));
  if (!isValueMap(value)) return value;
  const result: Record<string, Converted<Leaf>> = {};
  for (const [key, member] of Object.entries(value)) setOwn(result, key, convert(member, fromHost));
  return result;
}

/** Describes a value for an error message. */
export function describeValue(value: Value): string {
  if (typeof value === 'string') return value === '' ? 'empty text' : `the text ${quote(value)}`;
  if (typeof value === 'number') return `the number ${value}`;
  if (value instanceof Numeral) return `the number ${quote(value.text)}`;
  if (value instanceof Host) return `the object ${quote(value.toText())}`;
  if (Array.isArray(value)) return 'a list';
  return isValueMap(value) ? 'a map' : `\`${value}\``;
}

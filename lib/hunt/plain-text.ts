import { isPlainText, type TextPlace } from '../alp/syntax/write-text';
import { isJsonObject, type Json, type JsonObject } from '../core';

/**
 * Writes objects in the plainest spelling. A fault that survives this depends on the data, and not on how it was
 * written. The text need not be valid: the shrinker tests it like any other candidate.
 */
export function writePlainly(objects: readonly JsonObject[]): string {
  return objects.map(({ _type, ...fields }) => `@${_type}${writeValue(fields, 'field', '  ')}\n`).join('');
}

/** What follows a colon or a dash. `indent` is that of any further lines. */
function writeValue(value: Json, place: TextPlace, indent: string): string {
  const deeper = `${indent}  `;
  if (Array.isArray(value)) {
    if (value.length === 0) return ' []';
    return value.map((item) => `\n${indent}-${writeValue(item, 'item', deeper)}`).join('');
  }
  if (isJsonObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => `${key}:${writeValue(item, 'entry', deeper)}`);
    return (place === 'item' ? ' ' : `\n${indent}`) + entries.join(`\n${indent}`);
  }
  if (typeof value !== 'string') return ` ${value}`;
  if (value.includes('\n')) return ` |${`\n${value}`.replace(/\n(?=.)/g, `\n${indent}`)}`;
  const isBare = /^(-> |\[.\]|\d{4}-)/.test(value) || isPlainText(value, place);
  return ` ${isBare ? value : JSON.stringify(value)}`;
}

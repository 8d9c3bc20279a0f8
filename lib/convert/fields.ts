import { CST, Lexer, Parser } from 'yaml';
import type { AegisRecord } from '../aegis/model';
import { getRecordSource, toYamlItems } from '../aegis/record';
import type { YamlNode } from '../aegis/syntax/tree';
import { toLowercaseName } from '../alp/syntax/characters';
import { cached, partitionPoint } from '../core';
import { toLines } from './alp-text';

/** A field of the front matter that has a value. */
export interface Entry {
  /** The key as it is written. */
  key: string;
  /** The key in snake case, so that `Estimated Time` and `estimatedTime` are `estimated_time`. */
  name: string;
  /** The value's items. A single value is one item. */
  items: string[];
  text: string;
}

export function toFieldName(key: string): string {
  return toLowercaseName(key, '_');
}

export function listEntries({ syntax }: AegisRecord): Entry[] {
  return (syntax.frontMatter?.fields ?? []).flatMap(({ key, value }) => {
    const items = printItems(value);
    return items.length === 0 ? [] : { key, name: toFieldName(key), items, text: items.join(', ') };
  });
}

function printItems(value: YamlNode): string[] {
  return toYamlItems(value).map(printValue).filter(Boolean);
}

/** Prints a value from its node and not from its source, where an alias would hide it. */
function printValue(node: YamlNode): string {
  if (node.kind === 'Scalar') return toLines(node.value?.trim() ?? '').join('\n');
  if (node.kind === 'List') return `[${node.items.map(printValue).join(', ')}]`;
  return `{${node.fields.map(({ key, value }) => `${key}: ${printValue(value)}`).join(', ')}}`;
}

/** The comments of the front matter that belong to one field, or with no `field`, that follow the last. */
export interface FieldComments {
  field: { key: string; text: string } | undefined;
  /** Each with its `#`. */
  comments: string[];
}

/** Gives each comment to the field on whose lines it stands, or else to the next one. */
export function listYamlComments(record: AegisRecord): FieldComments[] {
  const { lines, syntax } = record;
  const { fields, inner } = syntax.frontMatter ?? {};
  if (!fields || !inner) return [];
  const groups = new Map<number, FieldComments>();
  const parser = new Parser();
  let previous = '';
  for (const token of new Lexer().lex(getRecordSource(record, inner).replace(/\r(?!\n)/g, '\n'))) {
    if (token.startsWith('#') && previous !== CST.SCALAR) {
      const { start } = lines.lineSpan(lines.position(inner.start + parser.offset).line);
      const index = partitionPoint(fields.length, (at) => (fields[at]?.end ?? 0) <= start);
      const own = fields[index];
      cached(groups, index, () => ({
        field: own && { key: own.key, text: printItems(own.value).join(', ') },
        comments: [],
      })).comments.push(token.trimEnd());
    }
    // Only the parser knows which tokens take up room in the text.
    Array.from(parser.next(token));
    previous = token;
  }
  return [...groups.values()];
}

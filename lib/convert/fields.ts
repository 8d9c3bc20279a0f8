import { CST, Lexer } from 'yaml';
import type { AegisRecord } from '../aegis/model';
import { getRecordSource, toYamlItems } from '../aegis/record';
import type { YamlNode } from '../aegis/syntax/tree';
import { toLowercaseName } from '../alp/syntax/characters';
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
    const items = toYamlItems(value).map(printValue).filter(Boolean);
    return items.length === 0 ? [] : { key, name: toFieldName(key), items, text: items.join(', ') };
  });
}

/** Prints a value from its node and not from its source, where an alias would hide it. */
function printValue(node: YamlNode): string {
  if (node.kind === 'Scalar') return toLines(node.value?.trim() ?? '').join('\n');
  if (node.kind === 'List') return `[${node.items.map(printValue).join(', ')}]`;
  return `{${node.fields.map(({ key, value }) => `${key}: ${printValue(value)}`).join(', ')}}`;
}

/** Lists the comments of readable front matter, each with its `#`. */
export function listYamlComments(record: AegisRecord): string[] {
  const { frontMatter } = record.syntax;
  if (!frontMatter?.fields) return [];
  const tokens = [...new Lexer().lex(getRecordSource(record, frontMatter.inner).replace(/\r\n?/g, '\n'))];
  return tokens.filter((token, index) => token.startsWith('#') && tokens[index - 1] !== CST.SCALAR);
}

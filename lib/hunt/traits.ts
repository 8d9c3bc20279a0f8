// A trait is something that sets a file apart from the plainest ALP. Those that shrinking cannot remove are what a
// fault depends on, so they tell faults apart where the parser's output does not.

import { CORE_TYPES } from '../alp';
import { parseFile } from '../alp/syntax/parse';
import { type Block, isScalar, type Scalar } from '../alp/syntax/tree';
import { BOM } from '../core';
import { PLAIN_TEXTS } from './generate/draft';
import { listNodes, type PlacedNode } from './nodes';

export interface Traits {
  /** Unusual syntax and content, in words for a reader, sorted. */
  unusual: string[];
  /** The types, keys and kinds of value, apart from those that shrinking puts in place of others. */
  ordinary: string[];
}

/** The keys that shrinking tries in place of others, best first: one for text, one for a list, and one for anything. */
export const PLAIN_KEYS = ['name', 'tags', 'notes'];
export const PLAIN_TYPE = 'task';

const MAX_SHORT_TEXT = 32;
const MAX_SHORT_LIST = 6;
export const QUOTES = 'quotes';
const INLINE_LIST = 'an inline list';
const END_COMMENT = 'a comment at the end of a line';
const TEXT_TRAITS: readonly [RegExp, string][] = [
  [/\r\n/, 'CRLF line ends'],
  [/[^\n]$/, 'no final newline'],
  [/\t/, 'a tab'],
  [/ \r?\n/, 'a space at the end of a line'],
  [/(?!^)[^\0-\x7F]/, 'a character outside ASCII'],
  [/(?!^)[\p{Cf}\x80-\x9F]/u, 'an invisible character'],
  [/(?! )\p{Z}/u, 'a Unicode space or separator'],
  [/[\u{10000}-\u{10FFFF}]/u, 'a character above U+FFFF'],
  [/\n\r?\n +\S/, 'a blank line in a block'],
];

export function findTraits(text: string): Traits {
  const { tree } = parseFile(text);
  const unusual = new Set(TEXT_TRAITS.flatMap(([pattern, trait]) => (pattern.test(text) ? trait : [])));
  if (text.startsWith(BOM)) unusual.add('a byte order mark');
  if (tree.children.length > MAX_SHORT_LIST) unusual.add('many objects');
  for (const { kind, start } of tree.trivia) {
    const isAlone = text.slice(text.lastIndexOf('\n', start) + 1, start).trim() === '';
    if (kind === 'Comment') unusual.add(isAlone ? 'a comment on its own line' : END_COMMENT);
  }
  const ordinary = new Set<string>();
  for (const placed of listNodes(tree)) {
    for (const trait of listNodeTraits(placed)) if (trait) unusual.add(trait);
    const { node } = placed;
    if (node.kind === 'Block' && node.type !== PLAIN_TYPE) ordinary.add(`@${node.type}`);
    else if (node.kind === 'Property' && ![...PLAIN_KEYS, 'id'].includes(node.key))
      ordinary.add(`${node.key}:`);
    else if (!['Block', 'Property', 'Text', 'Literal'].includes(node.kind)) ordinary.add(node.kind);
  }
  // Beside another trait, quotes are usually there only because that one needs them.
  if (unusual.size > 1) unusual.delete(QUOTES);
  return { unusual: [...unusual].sort(), ordinary: [...ordinary].sort() };
}

export function isLexical(trait: string): boolean {
  return trait === END_COMMENT || trait.endsWith('` in text');
}

export function nameSignTrait(sign: string, isId = false): string {
  return `\`${sign}\` in ${isId ? 'an id' : 'text'}`;
}

export function includesAll(traits: readonly string[], wanted: readonly string[]): boolean {
  return wanted.every((trait) => traits.includes(trait));
}

function listNodeTraits({ node, parent }: PlacedNode): (string | false)[] {
  const isDeep = parent.kind === 'ListItem' || parent.kind === 'InlineList';
  switch (node.kind) {
    case 'Separator':
      return ['a `---` line'];
    case 'Block':
      return listBlockTraits(node, parent.kind === 'Block');
    case 'Directive':
      return [['if', 'assert'].includes(node.name) ? `\`!${node.name}\`` : 'a directive'];
    case 'Property':
      return [
        node.value === null && 'a key with no value',
        !/^([a-z][a-z_]*|_type)$/.test(node.key) && 'an unusual key',
        parent.kind === 'Map' && ['List', 'Map'].includes(node.value?.kind ?? '') && 'deep nesting',
      ];
    case 'List':
      return [isDeep && 'deep nesting', node.items.length > MAX_SHORT_LIST && 'a long list'];
    case 'InlineList':
      return [INLINE_LIST];
    case 'InlineObject':
      return ['an inline map'];
    case 'Map':
      return [isDeep && 'a map in a list'];
    case 'Interpolation':
      return ['`${ }`'];
    default: {
      const key = parent.kind === 'Property' ? parent.key : '';
      // A version or a schedule has signs even at its plainest.
      const plain = Object.hasOwn(PLAIN_TEXTS, key) ? PLAIN_TEXTS[key] : undefined;
      const isId = parent.kind === 'Block' || key === 'id';
      return isScalar(node) ? listScalarTraits(node, isId, plain) : [];
    }
  }
}

function listBlockTraits({ type, inlineId, children }: Block, isNested: boolean): (string | false)[] {
  // `[x]` is a status by its syntax, and a list in a field that takes one.
  const hasShortList = children.some(
    (child) =>
      child.kind === 'Property' &&
      child.value?.kind === 'Status' &&
      CORE_TYPES.get(type)?.fields.get(child.key)?.type.kind === 'List',
  );
  return [
    hasShortList && INLINE_LIST,
    isNested && 'a nested block',
    inlineId !== null && "an id on the marker's line",
    type === 'macro' && 'a macro',
    !CORE_TYPES.has(type) && 'a custom type',
    type.includes('-') && "`-` in a type's name",
  ];
}

function listScalarTraits(
  { kind, text, value, expressions }: Scalar,
  isId: boolean,
  plainSigns = '',
): (string | false)[] {
  // The signs and quotes of an expression belong to its own syntax.
  if (expressions?.length) return [kind === 'Multiline' && 'multi-line text'];
  if (kind === 'DateTime') return [/T.*[+-]/.test(text) && 'a time with an offset'];
  if (kind === 'Null') return ['`null`'];
  if (kind === 'Status') return [text.length > '[ ]'.length && 'a reason after a status'];
  if (kind === 'Reference')
    return [
      text.includes('_') && '`_` in an id',
      text.includes('|') && 'a qualifier',
      text.includes(':') && '`:` in a reference',
    ];
  if (!['Text', 'String', 'Multiline'].includes(kind)) return [];
  if (kind === 'String' && text.includes('\\')) return ['an escape'];
  const signs = new Set(value.match(/[!-/:-@[-`{-~]/g)?.filter((sign) => !plainSigns.includes(sign)));
  return [
    kind === 'String' && (text.startsWith("'") ? 'single quotes' : QUOTES),
    kind === 'Multiline' && 'multi-line text',
    value.length > MAX_SHORT_TEXT && 'a long value',
    ...Array.from(signs, (sign) => nameSignTrait(sign, isId)),
  ];
}

// Ways to make a file plainer that removing lines cannot. Each lists candidates, which need not be valid or simpler.

import { type Block, type Document, findLastProperty, isScalar, keySpan, nameSpan } from '../alp/syntax/tree';
import { getChildNodes } from '../alp/syntax/walk';
import { BOM, type JsonObject, type Span } from '../core';
import { listNodes, type PlacedNode } from './nodes';
import { writePlainly } from './plain-text';
import { PLAIN_KEYS, PLAIN_TYPE } from './traits';

export interface Subject {
  text: string;
  tree: Document;
  /** Empty when our engine rejects the text. */
  objects: readonly JsonObject[];
}

type Simplification = (subject: Subject) => string[];

/** Text up to this length loses one character at a time. */
const MAX_SHORT_LENGTH = 16;
/** A file with more nodes needs them for its fault, and to try each would take long. */
const MAX_NODES = 60;

/** Those that remove the most come first. */
export const SIMPLIFICATIONS: readonly Simplification[] = [
  ({ objects }) => (objects.length > 0 ? [writePlainly(objects)] : []),
  ({ text }) => [
    text.replaceAll('\r\n', '\n'),
    text.startsWith(BOM) ? text.slice(1) : text,
    text.endsWith('\n') ? text : text + (text.includes('\r\n') ? '\r\n' : '\n'),
    text.replace(/[^\S\r\n]+$/gm, ''),
    text.replace(/[\t\p{Z}]/gu, ' '),
    text.replace(/(?!^)[^\0-\x7F]/g, ''),
    text.replace(/(?!^)[^\0-\x7F]+/g, 'é'),
  ],
  ({ text, tree }) =>
    tree.trivia.flatMap((comment) => [
      text.slice(0, comment.start).replace(/ +$/, '') + text.slice(comment.end),
      replace(text, comment, '// a'),
    ]),
  forEachNode(simplifyBlock),
  forEachNode(moveToOwnField),
  forEachNode(liftValue),
  forEachNode(replaceValue),
  forEachNode(renameKey),
  forEachNode(dropInlineItem),
  forEachNode(shortenValue),
];

function forEachNode(simplify: (text: string, placed: PlacedNode) => string[]): Simplification {
  return ({ text, tree }) =>
    listNodes(tree)
      .slice(0, MAX_NODES)
      .flatMap((placed) => simplify(text, placed));
}

function replace(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

function getIndent(text: string, { start }: Span): string {
  return ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
}

/** Gives a block the plain type, and the id which that type requires. */
function replaceType(text: string, block: Block): string {
  const id = block.inlineId || findLastProperty(block, 'id') ? '' : `\n${getIndent(text, block)}  id: z`;
  return replace(text, nameSpan(block), `@${PLAIN_TYPE}${id}`);
}

function simplifyBlock(text: string, { node, parent }: PlacedNode): string[] {
  if (node.kind !== 'Block') return [];
  const indent = getIndent(text, node);
  const retyped = replaceType(text, node);
  const found = [retyped];
  if (parent.kind !== 'Document') {
    const alone = [retyped, text].map((whole) =>
      whole.slice(node.start, whole.length - text.length + node.end),
    );
    found.unshift(...alone.map((block) => `${block.replaceAll(`\n${indent}`, '\n')}\n`));
  }
  if (node.inlineId) {
    const id = { start: nameSpan(node).end, end: node.inlineId.end };
    found.push(replace(text, id, ''), replace(text, id, `\n${indent}  id: ${node.inlineId.text}`));
  }
  return found;
}

/** Takes a value out of whatever holds it, and makes it the only field of a plain block. */
function moveToOwnField(text: string, { node, parent }: PlacedNode): string[] {
  const start = `@${PLAIN_TYPE}\n  id: a\n`;
  if (node.kind === 'List' || node.kind === 'Map') {
    const lines = text.slice(node.start, node.end).replaceAll(`\n${getIndent(text, node)}`, '\n    ');
    return [`${start}  ${node.kind === 'List' ? 'tags' : 'notes'}:\n    ${lines}\n`];
  }
  const isValue = parent.kind !== 'Block' && !(parent.kind === 'Property' && parent.key === 'id');
  if (!isScalar(node) || !isValue || node.text === 'a') return [];
  return [`${start}  ${node.kind === 'Text' || node.kind === 'String' ? 'name' : 'notes'}: ${node.text}\n`];
}

/** Puts a part of a value or an expression in place of the whole. */
function liftValue(text: string, { node, parent }: PlacedNode): string[] {
  if (['Block', 'Property', 'ListItem', 'Directive'].includes(node.kind) || isScalar(node)) return [];
  // A block list or a map starts on the next line, but what takes its place stays on its key's.
  const isValue = parent.kind === 'Property';
  const span = isValue ? { start: parent.start + parent.key.length, end: node.end } : node;
  return getChildNodes(node)
    .slice(0, 3)
    .map((child) => (child.kind === 'Property' || child.kind === 'ListItem' ? child.value : child))
    .flatMap((part) =>
      part ? replace(text, span, (isValue ? ': ' : '') + text.slice(part.start, part.end)) : [],
    );
}

function replaceValue(text: string, { node, parent }: PlacedNode): string[] {
  if (node.kind === 'Property' && !node.value) return [replace(text, node, `${node.key}: a`)];
  if (node.kind === 'InlineList' && parent.kind === 'Property') {
    const indent = `${getIndent(text, parent)}  `;
    const items = node.items.map(({ start, end }) => `\n${indent}- ${text.slice(start, end)}`);
    return [replace(text, parent, `${parent.key}:${items.join('')}`), replace(text, node, 'a')];
  }
  if (node.kind === 'ListItem') return [replace(text, node, '- a')];
  // With text in place of a number or a Boolean, a parser that refuses it would be right.
  if (!isScalar(node) || node.kind === 'Number' || node.kind === 'Boolean') return [];
  const [expression] = node.expressions ?? [];
  if (expression?.kind === 'Expression')
    return ['true', 'false', node.value].map((value) => replace(text, node, value));
  const lines = node.value.split('\n').filter(Boolean).slice(0, 3);
  const parts = expression ? [node.value.slice(expression.from, expression.to), '${ 1 }', '${ id }'] : lines;
  const values = ['a', ...(parent.kind === 'Property' && parent.key === 'id' ? ['b'] : []), ...parts];
  return [...values, ...parts.map((part) => `"${part}"`)].map((value) => replace(text, node, value));
}

/** Moves a field to a plain key, and also to a plain type, since a key may be valid in only one. */
function renameKey(text: string, { node, parent }: PlacedNode): string[] {
  if (node.kind !== 'Property' || node.key === 'id') return [];

  const isList = node.value?.kind === 'List' || node.value?.kind === 'InlineList';
  const keys = PLAIN_KEYS.filter((key) => key !== (isList ? 'name' : 'tags'));
  const renamed = keys.map((key) => replace(text, keySpan(node), key));
  if (parent.kind !== 'Block') return renamed.slice(0, 1);

  return [...renamed.map((other) => replaceType(other, parent)), ...renamed];
}

function dropInlineItem(text: string, { node }: PlacedNode): string[] {
  if (node.kind !== 'InlineList' && node.kind !== 'InlineObject') return [];
  // The last item stays, since an empty list is a special case that would mislead the reader.
  const items = getChildNodes(node);
  return (items.length > 1 ? items : []).map(({ start, end }, index) =>
    replace(
      text,
      {
        start: index > 0 ? (items[index - 1]?.end ?? start) : start,
        end: index > 0 ? end : (items[1]?.start ?? end),
      },
      '',
    ),
  );
}

/** Removes a half, a quarter or an eighth of a value, and of a short one each character. */
function shortenValue(text: string, { node }: PlacedNode): string[] {
  if (!isScalar(node) || node.expressions?.length) return [];
  const [, open = '', inside = '', close = ''] = /^(["']|\|\s+)?(.*?)(["']?)$/s.exec(node.text) ?? [];
  const characters = [...inside];
  const { length } = characters;
  const sizes = new Set(
    [2, 4, 8, ...(length <= MAX_SHORT_LENGTH ? [length] : [])].map((parts) => Math.ceil(length / parts)),
  );
  return (length > 1 ? [...sizes] : []).flatMap((size) =>
    Array.from({ length: Math.ceil(length / size) }, (_, index) => {
      const left = characters.filter((_, at) => Math.floor(at / size) !== index);
      return replace(text, node, open + left.join('') + close);
    }),
  );
}

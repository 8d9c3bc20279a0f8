import { type Block, isScalar } from '../../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../../alp/syntax/walk';
import { count, type Span, truncate } from '../../core';
import { quoteForRow } from '../rows/quote';
import { type InlineId, toInlineId } from './inline-id';

export interface AstLabel {
  /** What tells a node from its siblings: a block's type, a key, an operator. */
  name?: string;
  /** A summary of the node's value or contents. */
  detail?: string;
}

export interface SyntaxNode extends Span {
  kind: string;
}

/** How the AST pane reads one language's nodes. */
export interface Grammar<Node extends SyntaxNode> {
  getChildNodes(node: Node): readonly Node[];
  getLabel(node: Node): AstLabel;
  /** Stays the same while other nodes are edited, moved, added or removed. */
  getIdentity(node: Node): string;
}

type ShownNode = AnyNode | InlineId;

export const ALP_GRAMMAR: Grammar<ShownNode> = { getChildNodes: getShownChildren, getLabel, getIdentity };

function getShownChildren(node: ShownNode): readonly ShownNode[] {
  if (node.kind === 'InlineId') return [node.value];
  if (node.kind === 'Block' && node.inlineId) return [toInlineId(node.inlineId), ...node.children];
  return getChildNodes(node);
}

function getLabel(node: ShownNode): AstLabel {
  switch (node.kind) {
    case 'Block':
      return { name: shortenAstLabel(node.type), detail: shortenAstLabel(getWrittenId(node)) };
    case 'Property':
      return { name: shortenAstLabel(node.key) };
    case 'Directive':
    case 'Name':
    case 'Member':
      return { name: shortenAstLabel(node.name) };
    case 'Unary':
    case 'Binary':
      return { name: node.operator };
    case 'Lambda':
      return { name: shortenAstLabel(node.parameter) };
    case 'Literal':
      if (typeof node.value === 'string') return { detail: quoteForRow(node.value) };
      return { detail: shortenAstLabel(node.numeral ?? String(node.value)) };
    case 'List':
    case 'InlineList':
    case 'ListLiteral':
      return { detail: count(node.items.length, 'item') };
    case 'Map':
    case 'InlineObject':
    case 'ObjectLiteral':
      return { detail: count(node.entries.length, 'key') };
    case 'Comment':
    case 'Skipped':
    case 'Invalid':
      return { detail: quoteForRow(node.text) };
    case 'Text':
    case 'String':
    case 'Multiline':
      return { detail: quoteForRow(node.value) };
    case 'InlineId':
    case 'Index':
    case 'Call':
      return {};
    default:
      return isScalar(node) ? { detail: shortenAstLabel(node.text) } : {};
  }
}

function getIdentity(node: ShownNode): string {
  if (node.kind === 'Block') return JSON.stringify([node.type, getWrittenId(node)]);
  if (node.kind === 'Property') return JSON.stringify(node.key);
  return node.kind === 'Directive' ? `!${node.name}` : node.kind;
}

export function getWrittenId(block: Block): string {
  if (block.inlineId) return block.inlineId.value;
  for (const child of block.children) {
    if (child.kind === 'Property' && child.key === 'id' && child.value && isScalar(child.value)) {
      return child.value.value;
    }
  }
  return '';
}

export function shortenAstLabel(text: string): string {
  return truncate(text, 200);
}

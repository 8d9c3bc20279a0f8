import type { Expression } from '../alpel/ast';
import { getSubexpressions } from '../alpel/walk';
import { isScalar, type SyntaxNode } from './tree';

export type AnyNode = SyntaxNode | Expression;

const NONE: readonly AnyNode[] = [];

/** A node's children in source order. Comments and skipped text are apart, in the document's `trivia`. */
export function getChildNodes(node: AnyNode): readonly AnyNode[] {
  switch (node.kind) {
    case 'Document':
      return node.children;
    case 'Block':
      return node.inlineId ? [node.inlineId, ...node.children] : node.children;
    case 'Directive':
      return [node.value, node.integrity].filter((child) => child !== null);
    case 'Property':
    case 'ListItem':
      return node.value ? [node.value] : NONE;
    case 'List':
    case 'InlineList':
      return node.items;
    case 'Map':
    case 'InlineObject':
      return node.entries;
    case 'Interpolation':
    case 'Expression':
      return node.expression ? [node.expression] : NONE;
    case 'Comment':
    case 'Skipped':
    case 'Separator':
      return NONE;
    default:
      return isScalar(node) ? (node.expressions ?? NONE) : getSubexpressions(node);
  }
}

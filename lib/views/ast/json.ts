import { isScalar, type SyntaxNode } from '../../alp/syntax/tree';
import type { SyntaxTree } from '../../analysis';
import { type LineIndex, memoized, type Range, type Span } from '../../core';
import { type JsonContainer, JsonLines } from '../rows/json-lines';
import { type JsonRow, type JsonRows, jsonText } from '../rows/json-rows';
import { type RowRange, take } from '../rows/row-window';
import { toInlineId } from './inline-id';

export interface AstJsonQuery extends RowRange {
  reveal?: Range;
}

const getTreeJson = memoized((tree: SyntaxTree) => ({ value: toShownTree(tree), json: new JsonLines() }));

/** The tree as `parse` gives it, less its copy of the whole text, and with a node around each inline id. */
function toShownTree(tree: SyntaxTree): object {
  if (tree.kind === 'Markdown') return tree;
  const { source: _, ...rest } = tree;
  return { ...rest, children: tree.children.map(wrapInlineIds) };
}

function wrapInlineIds(node: SyntaxNode): object {
  switch (node.kind) {
    case 'Block': {
      const inlineId = node.inlineId && toInlineId(node.inlineId);
      return { ...node, inlineId, children: node.children.map(wrapInlineIds) };
    }
    case 'Property':
    case 'ListItem':
      return node.value && !isScalar(node.value) ? { ...node, value: wrapInlineIds(node.value) } : node;
    case 'List':
      return { ...node, items: node.items.map(wrapInlineIds) };
    case 'Map':
      return { ...node, entries: node.entries.map(wrapInlineIds) };
    default:
      return node;
  }
}

export function astJsonText(tree: SyntaxTree): string {
  return jsonText(toShownTree(tree));
}

export function astJsonRows(file: string, tree: SyntaxTree, lines: LineIndex, query: AstJsonQuery): JsonRows {
  const { value, json } = getTreeJson(tree);

  const rows = take(json.from(value, query.first), query.count).map(({ line, holder, opens }): JsonRow => {
    const node = nodeAround(holder);
    if (!node || node === value) return line;
    return { ...line, source: { file, ...lines.range(node) }, heads: opens && node === holder?.value };
  });
  const chain = query.reveal ? chainTo(value, lines.span(query.reveal)) : [];
  const revealed = chain.length === 0 ? undefined : json.lineOf([value, ...chain]);
  return { total: json.count(value), first: query.first, rows, revealed };
}

function isNode(value: object): value is Span {
  return 'start' in value && 'end' in value;
}

function nodeAround(holder: JsonContainer | undefined): Span | undefined {
  return holder && (isNode(holder.value) ? holder.value : nodeAround(holder.parent));
}

/** Lists the nested values that lead from `value` down to the smallest node around the span. */
function chainTo(value: object, span: Span): object[] {
  let best: object[] = [];
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child !== 'object' || child === null) continue;
    if (isNode(child) && (child.start > span.start || child.end < span.end)) continue;
    const rest = chainTo(child, span);
    // When two nodes touch at the cursor, the later one wins, because it starts there.
    if (isNode(child) || rest.length > 0) best = [child, ...rest];
  }
  return best;
}

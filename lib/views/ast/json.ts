import type { SyntaxTree } from '../../analysis';
import { type LineIndex, memoized, type Range, type Span } from '../../core';
import { type JsonContainer, JsonLines } from '../rows/json-lines';
import { type JsonRow, type JsonRows, jsonText } from '../rows/json-rows';
import { type RowRange, take } from '../rows/row-window';

export interface AstJsonQuery extends RowRange {
  reveal?: Range;
}

const getTreeJson = memoized((tree: SyntaxTree) => ({ value: withoutSource(tree), json: new JsonLines() }));

/** The tree as `parse` gives it, less its copy of the whole text. */
function withoutSource(tree: SyntaxTree): object {
  if (tree.kind === 'Markdown') return tree;
  const { source: _, ...rest } = tree;
  return rest;
}

export function astJsonText(tree: SyntaxTree): string {
  return jsonText(withoutSource(tree));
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

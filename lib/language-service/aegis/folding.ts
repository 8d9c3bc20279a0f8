import { type Item, type MarkdownFile, type Section, sectionsIn } from '../../aegis/syntax/tree';
import { findAegisTree, type Snapshot } from '../../analysis';
import type { Span } from '../../core';
import type { FoldingRange } from '../types';

/** The front matter, and the fields, sections and list items that have several lines. */
export function folding(snapshot: Snapshot, path: string): FoldingRange[] {
  const file = findAegisTree(snapshot, path)?.files.get(path);
  if (!file?.syntax) return [];
  const { syntax, lines } = file;
  const { frontMatter } = syntax;
  const sections = sectionsIn(syntax);
  const spans = [
    ...(frontMatter ? [frontMatter, ...(frontMatter.fields ?? [])] : []),
    ...sections,
    ...[syntax, ...sections].flatMap(listItemSpans),
  ];
  return spans
    .map(({ start, end }) => ({
      startLine: lines.position(start).line,
      // A span may take in its last line's end.
      endLine: lines.position(Math.max(start, end - 1)).line,
    }))
    .filter(({ startLine, endLine }) => startLine < endLine)
    .sort((a, b) => a.startLine - b.startLine);
}

/** Each item's span takes in the items nested in it. */
function listItemSpans({ children }: MarkdownFile | Section): Span[] {
  const items = children.flatMap((child): Item[] => (child.kind === 'Item' ? [{ ...child }] : []));
  const open: Item[] = [];
  for (const item of items) {
    open.length = Math.min(open.length, item.depth);
    for (const outer of open) outer.end = item.end;
    open.push(item);
  }
  return items;
}

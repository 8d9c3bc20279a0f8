import { type Document, isScalar } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import { codePointName, memoized, partitionPoint, replaceFix, type Span } from '../core';
import { type Gap, gap } from './gap';
import { findLineStart, findNextLine, spansLines } from './lines';

const FORBIDDEN = /[\t\u2028\u2029]/g;

/** Finds the lines that hold a character which the official parser rejects. */
export function checkCharacters(tree: Document, rejected: Gap[]): void {
  const { source } = tree;
  FORBIDDEN.lastIndex = 0;
  for (let match = FORBIDDEN.exec(source); match; match = FORBIDDEN.exec(source)) {
    const start = findLineStart(source, match.index);
    FORBIDDEN.lastIndex = findNextLine(source, match.index);
    const line = source.slice(start, FORBIDDEN.lastIndex).replace(/\r?\n$/, '');
    const tab = line.indexOf('\t');
    // Only the lines that it matches as `key: value` cannot hold a separator.
    if (tab === -1 && /^\s*(\/\/|- |$)/.test(line)) continue;
    const index = tab === -1 ? match.index : start + tab;
    const problem = `The official parser rejects ${tab === -1 ? `the line separator ${codePointName(match[0])} in a value` : 'a tab anywhere in a file'}.`;
    const remedy = () => {
      const spans = listValues(tree);
      const isInValue = (offset: number): boolean =>
        offset <
        (spans[partitionPoint(spans.length, (at) => (spans[at]?.start ?? 0) <= offset) - 1]?.end ?? 0);
      if (tab === -1 || Array.from(line.matchAll(/\t/g)).some(({ index }) => isInValue(start + index)))
        return undefined;
      const end = line.lastIndexOf('\t') + 1;
      const at = { start: index, end: start + end };
      return replaceFix('Write a space instead', 'safe', at, line.slice(tab, end).replaceAll('\t', ' '));
    };
    rejected.push(gap('portable-character', { start: index, end: index + 1 }, problem, remedy));
  }
}

/** Lists, in order, the spans that are or may be read as text. */
const listValues = memoized((tree: Document): Span[] => {
  const spans: Span[] = [];
  const visit = (node: AnyNode, isItem: boolean): void => {
    const isInline = node.kind === 'InlineList' || node.kind === 'InlineObject';
    if (isScalar(node) || isInline || (isItem && !spansLines(tree.source, node))) spans.push(node);
    else for (const child of getChildNodes(node)) visit(child, node.kind === 'ListItem');
  };
  visit(tree, false);
  return spans;
});

import { type Document, isScalar } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import { codePointName, partitionPoint, replaceFix, type Span, type SpanFix } from '../core';
import { type Gap, gap } from './gap';
import { findLineStart, findNextLine, spansLines } from './lines';

/** The specification takes a zero-width space for a blank. The official parser does not. */
export const ZERO_WIDTH_SPACE = '\u200B';

/** Finds the lines that hold a character which the official parser rejects. `known` holds offsets to leave out. */
export function findBadCharacters(tree: Document, known: ReadonlySet<number>): Gap[] {
  const { source } = tree;
  const gaps: Gap[] = [];
  const suspect = /[\t\u200B\u2028\u2029]/g;
  for (let match = suspect.exec(source); match; match = suspect.exec(source)) {
    const start = findLineStart(source, match.index);
    suspect.lastIndex = findNextLine(source, match.index);
    const line = source.slice(start, suspect.lastIndex);
    const report = (index: number, what: string, remedy?: Gap['remedy']): number =>
      gaps.push(
        gap(
          'portable-character',
          { start: index, end: index + 1 },
          `The official parser rejects ${what}.`,
          remedy,
        ),
      );

    const tabs = findAll(line, /\t/g, start);
    const blanks = findAll(line, /\u200B/g, start).filter(
      (at) => !isInValue(tree, at) && !findAt(tree.trivia, at),
    );
    // It cannot match `key: value` across a separator.
    const [separator] = /^\s*(\/\/|- )/.test(line) ? [] : findAll(line.trimEnd(), /[\u2028\u2029]/g, start);
    if (tabs[0] !== undefined)
      report(tabs[0], 'a tab anywhere in a file', () =>
        tabs.some((at) => isInValue(tree, at))
          ? 'Write a space: text that needs a tab has no portable form.'
          : blankFix(tree, tabs),
      );
    if (blanks[0] !== undefined && !known.has(blanks[0]))
      report(blanks[0], 'the zero-width space that stands here', () => blankFix(tree, blanks));
    if (separator !== undefined)
      report(separator, `the separator ${codePointName(source.charAt(separator))} in a value`);
  }
  return gaps;
}

function findAll(line: string, pattern: RegExp, lineStart: number): number[] {
  return Array.from(line.matchAll(pattern), ({ index }) => lineStart + index);
}

function findAt<Node extends Span>(spans: readonly Node[], offset: number): Node | undefined {
  const last = spans[partitionPoint(spans.length, (index) => (spans[index]?.start ?? 0) <= offset) - 1];
  return last && offset < last.end ? last : undefined;
}

/** A fix that writes spaces for blanks of one kind on one line, or removes those at its end. */
export function blankFix({ source }: Document, offsets: readonly number[]): SpanFix {
  const at = { start: offsets[0] ?? 0, end: (offsets.at(-1) ?? 0) + 1 };
  const text = source.slice(at.start, at.end).replaceAll(source.charAt(at.start), ' ');
  const isTrailing = (text + source.slice(at.end, findNextLine(source, at.start))).trim() === '';
  return replaceFix(isTrailing ? 'Remove it' : 'Write a space instead', 'safe', at, isTrailing ? '' : text);
}

/** Whether an offset lies in what is, or may be, read as text. */
function isInValue({ children, source }: Document, offset: number): boolean {
  let isItem = false;
  for (let node = findAt<AnyNode>(children, offset); node; ) {
    const isInline = node.kind === 'InlineList' || node.kind === 'InlineObject';
    if (isScalar(node) || isInline || (isItem && !spansLines(source, node))) return true;
    if (node.kind === 'Block' && node.inlineId && findAt([node.inlineId], offset)) return true;
    isItem = node.kind === 'ListItem';
    // Listing a block's children with its inline id would copy them all.
    node = findAt<AnyNode>(node.kind === 'Block' ? node.children : getChildNodes(node), offset);
  }
  return false;
}

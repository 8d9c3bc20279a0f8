import { replaceUnderComments } from '../alp/syntax/comment-fixes';
import { findLineHead, matchAt } from '../alp/syntax/lines';
import { parseFile } from '../alp/syntax/parse';
import { type Block, type Document, isScalar } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import {
  applyTextEdits,
  insertFix,
  partitionPoint,
  replaceFix,
  type Span,
  type SpanFix,
  type TextEdit,
} from '../core';

const COMMENT = /(?:[^\S\r\n]|\u200B)+(\/\/[^\r\n]*)/y;

/** Finds the comment that directly follows an offset on its line. */
export function findCommentAfter(source: string, offset: number): Span | undefined {
  const [whole = '', text] = matchAt(COMMENT, source, offset);
  if (text === undefined) return undefined;
  const start = offset + whole.length - text.length;
  return { start, end: start + text.trimEnd().length };
}

export function findLineStart(source: string, offset: number): number {
  return offset - findLineHead(source, offset).length;
}

/** Finds where the next line starts, or the end of the text. */
export function findNextLine(source: string, offset: number): number {
  return source.indexOf('\n', offset) + 1 || source.length;
}

export function spansLines(source: string, { start, end }: Span): boolean {
  return source.slice(start, end).includes('\n');
}

function countBefore(spans: readonly Span[], offset: number): number {
  return partitionPoint(spans.length, (index) => (spans[index]?.start ?? 0) < offset);
}

/** Lists the comments in a span and directly after it. */
function listComments({ trivia, source }: Document, { start, end }: Span): Document['trivia'] {
  return trivia.slice(
    countBefore(trivia, start),
    countBefore(trivia, findCommentAfter(source, end)?.end ?? end),
  );
}

/**
 * A safe fix that replaces a span which runs to the end of a line's content. The comments in it and after it move to
 * the lines above, where they are portable.
 */
export function rewriteFix(title: string, tree: Document, at: Span, text: string): SpanFix {
  const comments = listComments(tree, at);
  if (comments.length === 0) return replaceFix(title, 'safe', at, text);
  const end = Math.max(at.end, comments.at(-1)?.end ?? 0);
  const texts = comments.map((comment) => comment.text.slice(2));
  return {
    title,
    safe: true,
    edits: replaceUnderComments(tree.source, { start: at.start, end }, text, texts),
  };
}

/** A safe fix that moves the comment after an offset to the line above. */
export function moveCommentFix(tree: Document, offset: number): SpanFix {
  return rewriteFix('Move the comment to the line above', tree, { start: offset, end: offset }, '');
}

/** A safe fix that removes a node's line. A line with comments becomes one, so that they keep their subject. */
export function removeLineFix(tree: Document, node: Span): SpanFix {
  const start = findLineStart(tree.source, node.start);
  const lines = findLines(tree, node);
  if (lines.start < start || lines.end > node.end)
    return insertFix('Make the line a comment', 'safe', node.start, '// ');
  return replaceFix('Remove the line', 'safe', { start, end: findNextLine(tree.source, node.end) }, '');
}

/**
 * Finds the whole lines of a node, without the last line end. They include the comments directly above it, and those
 * below that are indented under it.
 */
export function findLines({ source, trivia }: Document, node: Span): Span {
  const depth = findLineHead(source, node.start).length;
  let [start, end] = [node.start - depth, node.end];
  for (let index = countBefore(trivia, start) - 1; ; index--) {
    const above = trivia[index];
    if (!above || findNextLine(source, above.start) !== start) break;
    // A deeper comment belongs to the node before.
    const head = findLineHead(source, above.start);
    if (head.trim() || head.length > depth) break;
    start = findLineStart(source, above.start);
  }
  for (let index = countBefore(trivia, end); ; index++) {
    const below = trivia[index];
    if (!below || source.slice(end, below.start).trim() || findLineHead(source, below.start).length <= depth)
      break;
    end = below.start + below.text.trimEnd().length;
  }
  return { start, end };
}

/** Whether edits that move lines of a block leave its comments and its multi-line texts as they were. */
export function keepsTexts(tree: Document, block: Block, edits: readonly TextEdit<Span>[]): boolean {
  const { start, end } = findLines(tree, block);
  const describe = (text: string): string => {
    const { tree: part } = parseFile(text);
    const texts = part.trivia.map((comment) => comment.text.trimEnd());
    const visit = (node: AnyNode): void => {
      if (node.kind === 'Multiline') texts.push(node.value);
      else if (!isScalar(node)) getChildNodes(node).forEach(visit);
    };
    visit(part);
    return JSON.stringify(texts.sort());
  };
  const before = tree.source.slice(start, end);
  const inside = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  return describe(before) === describe(applyTextEdits(before, inside));
}

/** The source of a span, with the line ends that an edit's text must have. */
export function sliceForEdit(source: string, { start, end }: Span): string {
  return source.slice(start, end).replaceAll('\r\n', '\n');
}

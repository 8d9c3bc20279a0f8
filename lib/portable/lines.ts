import type { Document } from '../alp/syntax/tree';
import { partitionPoint, replaceFix, type Span, type SpanFix } from '../core';

const COMMENT = /(?:[^\S\r\n]|\u200B)+(\/\/[^\r\n]*)/y;

/** Finds the comment that directly follows an offset on its line. */
export function findCommentAfter(source: string, offset: number): Span | undefined {
  COMMENT.lastIndex = offset;
  const text = COMMENT.exec(source)?.[1];
  if (text === undefined) return undefined;
  const start = COMMENT.lastIndex - text.length;
  return { start, end: start + text.trimEnd().length };
}

export function findLineStart(source: string, offset: number): number {
  const start = offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1;
  return start === 0 && source.startsWith('\uFEFF') ? 1 : start;
}

/** Finds where the next line starts, or the end of the text. */
export function findNextLine(source: string, offset: number): number {
  return source.indexOf('\n', offset) + 1 || source.length;
}

export function spansLines(source: string, { start, end }: Span): boolean {
  return source.slice(start, end).includes('\n');
}

/** Lists the comments in a span and directly after it. */
function listComments({ trivia, source }: Document, { start, end }: Span): Document['trivia'] {
  const indexAt = (offset: number): number =>
    partitionPoint(trivia.length, (index) => (trivia[index]?.start ?? 0) < offset);
  return trivia.slice(indexAt(start), indexAt(findCommentAfter(source, end)?.end ?? end));
}

/**
 * A safe fix that replaces a span which runs to the end of a line's content. The comments in it and after it move to
 * the lines above, where they are portable.
 */
export function rewriteFix(title: string, tree: Document, at: Span, text: string): SpanFix {
  const comments = listComments(tree, at);
  if (comments.length === 0) return replaceFix(title, 'safe', at, text);
  const start = findLineStart(tree.source, at.start);
  const head = tree.source.slice(start, at.start);
  const indent = head.slice(0, head.length - head.trimStart().length);
  const above = comments.map((comment) => `${indent}${comment.text.trimEnd()}\n`).join('');
  const end = Math.max(at.end, comments.at(-1)?.end ?? 0);
  return replaceFix(title, 'safe', { start, end }, above + head + text);
}

/** A safe fix that moves the comment after an offset to the line above. */
export function moveCommentFix(tree: Document, offset: number): SpanFix {
  return rewriteFix('Move the comment to the line above', tree, { start: offset, end: offset }, '');
}

/** A safe fix that removes a node's line, and keeps its comment. */
export function removeLineFix({ source }: Document, node: Span): SpanFix {
  const comment = findCommentAfter(source, node.end);
  const at = comment
    ? { start: node.start, end: comment.start }
    : { start: findLineStart(source, node.start), end: findNextLine(source, node.end) };
  return replaceFix('Remove the line', 'safe', at, '');
}

/** Finds the whole lines of a node, with the comment lines directly above it and without the last line end. */
export function findLines(source: string, node: Span): Span {
  let start = findLineStart(source, node.start);
  while (start > 1) {
    const above = findLineStart(source, start - 1);
    if (!source.slice(above, start).trimStart().startsWith('//')) break;
    start = above;
  }
  return { start, end: findCommentAfter(source, node.end)?.end ?? node.end };
}

/** The source of a span, with the line ends that an edit's text must have. */
export function sliceForEdit(source: string, { start, end }: Span): string {
  return source.slice(start, end).replaceAll('\r\n', '\n');
}

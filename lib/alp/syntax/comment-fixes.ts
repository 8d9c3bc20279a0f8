import { type Finding, finding, replaceFix, type Span, type SpanFix } from '../../core';
import { findLineHead, matchAt } from './lines';

// ALP's official parser reads a comment only on a line of its own, so these fixes put comments on the line above.

/** Builds the edit that replaces a span with `text`, and writes comments, given without `//`, above the span's line. */
export function replaceUnderComments(
  source: string,
  at: Span,
  text: string,
  comments: readonly string[],
): SpanFix['edits'] {
  const head = findLineHead(source, at.start);
  const indent = head.slice(0, head.length - head.trimStart().length);
  const above = comments.map((comment) => `${indent}//${comment.trimEnd()}\n`).join('');
  return [{ start: at.start - head.length, end: at.end, text: above + (head + text).trimEnd() }];
}

/** A fix that writes a value in quotes. A comment after it moves, since the official parser would now reject it. */
export function quotingFix(
  title: string,
  safety: 'safe' | 'guess',
  source: string,
  at: Span,
  text: string,
): SpanFix {
  const fix = replaceFix(title, safety, at, text);
  const [whole = '', comment] = matchAt(/[^\S\r\n]+\/\/([^\r\n]*)/y, source, at.end);
  if (comment !== undefined)
    fix.edits = replaceUnderComments(source, { start: at.start, end: at.end + whole.length }, text, [
      comment,
    ]);
  return fix;
}

/** A fix that turns the rest of a line, from the `#` at `start`, into a comment. */
export function hashFix(safety: 'safe' | 'guess', source: string, start: number): SpanFix {
  const fix = replaceFix('Change `#` to `//`', safety, { start, end: start + 1 }, '//');
  if (findLineHead(source, start).trim() === '') return fix;
  const [comment = ''] = matchAt(/[^\r\n]*/y, source, start + 1);
  const edits = replaceUnderComments(source, { start, end: start + 1 + comment.length }, '', [comment]);
  return { ...fix, title: 'Make it a `//` comment on the line above', edits };
}

export function hashComment(source: string, start: number, isFixable = true): Finding {
  const message =
    'Expected `//` to start a comment, found `#`, which ALP reserves. Write `//`, on a line of its own.';
  const fix = isFixable ? hashFix('safe', source, start) : undefined;
  return finding('hash-comment', { start, end: start + 1 }, message, fix);
}

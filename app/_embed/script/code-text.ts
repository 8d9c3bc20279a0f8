import type { Range as TextRange } from '../../../lib/core';
import { withoutHtmlIndentation } from './indentation';

/** The line-number gutters of Prism, Shiki, Rouge, Pygments, Chroma and highlight.js. */
const GUTTERS = '.gutter,.rouge-gutter,.linenos,.lineno,.line-numbers-rows,.hljs-ln-numbers,.ln,.lnt';
/** Without classes, Hugo's line numbers differ from its code only in that they cannot be selected. */
const UNSELECTABLE = '[style*="user-select:none"],[style*="user-select: none"]';
const NOT_CODE = `${GUTTERS},${UNSELECTABLE},.line-number,.linenumber,button,[aria-hidden=true]`;
const LINES = '.line,.token-line,.code-line,.ec-line,.hljs-ln-code,[data-line]';

/** The code in a `<pre>`. */
export interface Code {
  pre: HTMLElement;
  /** As its author typed it, with a final line feed. */
  text: string;
  /** Finds the page's text for a range of `text`, a line at a time. An empty range gets the character beside it. */
  findRanges(range: TextRange): Range[];
}

/** A run of one line's characters in one text node. */
interface Piece {
  node: Text;
  offset: number;
  text: string;
}

/** Whether a `<pre>` holds the line numbers of another. */
export function isGutter(pre: Element): boolean {
  const isBesideCode = pre.closest('td')?.nextElementSibling?.querySelector('pre');
  return Boolean(pre.closest(GUTTERS) || (isBesideCode && /^[\d\s]+$/.test(pre.textContent)));
}

export function readCode(pre: HTMLElement): Code {
  const code = pre.querySelector('code') ?? pre;
  const marked = [...code.querySelectorAll(LINES)].filter(
    (line) => !line.parentElement?.closest(`pre :is(${LINES})`),
  );
  // A line's break may be inside it, after it, or left to CSS.
  const lines = marked.length > 0 ? [...marked.flatMap(readMarkedLine), []] : readLines(code);
  // HTML drops a line break that follows `<pre>`, but not one that follows `<code>`.
  const startsBelow = marked.length === 0 && code !== pre && lines.length > 1 && lines[0]?.length === 0;
  if (startsBelow) lines.shift();

  const shown = lines.map((pieces) => pieces.map(({ text }) => text).join(''));
  // The holder of our controls may have come between the `<pre>` and its indentation.
  const holder = pre.previousSibling instanceof Element && pre.previousSibling.shadowRoot?.host;
  const { previousSibling } = holder || pre;
  const before = previousSibling instanceof Text ? previousSibling.data : '';
  const text = withoutHtmlIndentation(shown.join('\n'), {
    before,
    isOnTagLine: code !== pre && !startsBelow,
  });
  const typed = text.split('\n');

  function findRanges({ line, column, endLine, endColumn }: TextRange): Range[] {
    return typed.slice(line - 1, endLine).flatMap(({ length }, step) => {
      const index = line - 1 + step;
      let start = step === 0 ? Math.min(column - 1, length) : 0;
      let end = index === endLine - 1 ? Math.min(endColumn - 1, length) : length;
      if (step === 0 && start >= end)
        [start, end] = start < length ? [start, start + 1] : [length - 1, length];
      const removed = (shown[index]?.length ?? 0) - length;
      return start >= 0 && start < end
        ? selectPieces(lines[index] ?? [], start + removed, end + removed)
        : [];
    });
  }
  return { pre, text: /[^\n]$/.test(text) ? `${text}\n` : text, findRanges };
}

function readMarkedLine(line: Element): Piece[][] {
  const lines = readLines(line);
  while (lines.length > 1 && lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

function readLines(parent: Node, lines: Piece[][] = [[]]): Piece[][] {
  for (const node of parent.childNodes) {
    if (node instanceof Text) {
      let offset = 0;
      for (const text of node.data.split('\n')) {
        if (offset > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ node, offset, text });
        offset += text.length + 1;
      }
    } else if (node instanceof Element && !node.matches(NOT_CODE)) {
      if (node.localName === 'br') lines.push([]);
      else readLines(node, lines);
    }
  }
  return lines;
}

function selectPieces(pieces: readonly Piece[], start: number, end: number): Range {
  const range = new Range();
  let at = 0;
  for (const { node, offset, text } of pieces) {
    // The page has changed this text since it was read, and it is about to be read again.
    if (offset + text.length > node.length) return new Range();
    if (start >= at && start < at + text.length) range.setStart(node, offset + start - at);
    if (end > at && end <= at + text.length) range.setEnd(node, offset + end - at);
    at += text.length;
  }
  return range;
}

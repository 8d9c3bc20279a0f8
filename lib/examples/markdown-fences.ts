// Only the blocks of a page are parsed, by markdown-it's rules for quotes, lists and HTML. MkDocs indents fences in its
// tabs and notes, and MDX in its tags, so the rules here let a block start at any indentation.

import MarkdownIt, { type StateBlock } from 'markdown-it';
import { cached } from '../core';
import type { Fence } from './fence-locator';

/** At this indentation, markdown-it's own rules take a line for code. */
const CODE_INDENT = 4;
/** Quotes and lists are read by recursion, so those that nest deeper than this are taken for text. */
const MAX_NESTING = 100;
const OPENING = /^(?:`{3,}(?![^`]*`)|~{3,})/;
const CLOSING = /^(?:`+|~+)[ \t]*$/;
const PARSERS = new Map<boolean, MarkdownIt>();

export interface MarkdownFence extends Fence {
  /** The last of its lines in the page. */
  endLine: number;
}

/** Lists a page's fences in order. */
export function listFences(page: string, isMdx: boolean): MarkdownFence[] {
  return cached(PARSERS, isMdx, () => createParser(isMdx))
    .parse(page, { isMdx })
    .flatMap(({ type, info, content, map }) =>
      type === 'fence' && map ? { info, text: content, line: map[0] + 1, endLine: map[1] } : [],
    );
}

function createParser(isMdx: boolean): MarkdownIt {
  // MDX has no blocks of raw HTML. Past its own limit of nesting, the parser would skip the rest of the page.
  const options = { html: !isMdx, maxNesting: Number.POSITIVE_INFINITY };
  const parser = new MarkdownIt('commonmark', options);
  parser.core.ruler.enableOnly(['normalize', 'block']);
  const { ruler } = parser.block;
  ruler.disable(['fence', 'reference', 'lheading']);
  ruler.before('code', 'any_fence', readFence, { alt: ['paragraph'] });
  ruler.at('code', readIndented, { alt: ['paragraph'] });
  // A quote ends with its last `>`. Looking further for lines that continue its text would take quadratic time.
  ruler.at('paragraph', readParagraph, { alt: ['blockquote'] });
  return parser;
}

function getIndent(state: StateBlock, line: number): number {
  return state.sCount[line] ?? 0;
}

/** The text of a line, after its indentation and the marks of the quotes and lists around it. */
function getText({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]);
}

function readFence(state: StateBlock, start: number, end: number, isTest: boolean): boolean {
  const opening = getText(state, start);
  const marker = OPENING.exec(opening)?.[0];
  if (marker === undefined || isTest) return marker !== undefined;
  const indent = getIndent(state, start);
  const isInside = (line: number): boolean =>
    line < end && (state.isEmpty(line) || getIndent(state, line) >= state.blkIndent);
  const isClosing = (line: number): boolean => {
    const text = getText(state, line);
    const isContent = !state.env.isMdx && getIndent(state, line) >= indent + CODE_INDENT;
    return !isContent && text.startsWith(marker) && CLOSING.test(text);
  };
  let line = start + 1;
  while (isInside(line) && !isClosing(line)) line++;
  state.line = isInside(line) ? line + 1 : line;
  const token = state.push('fence', 'code', 0);
  token.info = opening.slice(marker.length).trim();
  token.content = line > start + 1 ? `${state.getLines(start + 1, line, indent, false)}\n` : '';
  token.map = [start, state.line];
  return true;
}

/** Reads the block on a deeply indented line as if its indentation were the margin. */
function readIndented(state: StateBlock, start: number, end: number, isTest: boolean): boolean {
  if (state.level > MAX_NESTING) return !isTest && readParagraph(state, start, end, false);
  const margin = state.blkIndent;
  if (getIndent(state, start) < margin + CODE_INDENT) return false;
  state.blkIndent = getIndent(state, start);
  const rules = state.md.block.ruler.getRules(isTest ? 'paragraph' : '');
  const isRead = rules.some((rule) => rule(state, start, end, isTest));
  state.blkIndent = margin;
  return isRead;
}

/** Skips lines of text, up to a blank one or the start of another block. */
function readParagraph(state: StateBlock, start: number, end: number, isTest: boolean): boolean {
  if (isTest) return true;
  const { parentType } = state;
  const rules = state.md.block.ruler.getRules('paragraph');
  state.parentType = 'paragraph';
  let line = start + 1;
  while (line < end && !state.isEmpty(line) && !rules.some((rule) => rule(state, line, end, true))) line++;
  state.parentType = parentType;
  state.line = line;
  return true;
}

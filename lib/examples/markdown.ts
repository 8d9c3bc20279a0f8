import { BOM, LineIndex } from '../core';
import type { CodeBlock } from './block';
import { createFenceLocator, type Fence } from './fence-locator';
import { listFences, type MarkdownFence } from './markdown-fences';
import type { Locate } from './source-map';
import { CODE_DIRECTIVES, findRstBlocks, readCodeDirective } from './sphinx';

export interface Fences {
  blocks: CodeBlock[];
  /** Gives the place in the Markdown file for a position in a block. */
  locate: Locate;
}

const COMMENT_MARK = /(^[ \t]*(?:\{ *\/\*|<!--))|\*\/|-->/gm;
const FRONT_MATTER = /^---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*(?=\r?\n|$)/;
/** MyST writes a directive as a fence, with `{note}` or the like in place of the language. */
const MYST_DIRECTIVE = /^\{([\w:-]+)\}\s*(.*)$/;
/** What these hold is not Markdown. */
const RAW_DIRECTIVES = ['alp', 'code-cell', 'raw'];
/** Each level is parsed again, so directives that nest deeper than this are not read. */
const MAX_DIRECTIVE_DEPTH = 8;

/** Finds the code blocks of a Markdown, MDX or reStructuredText file, in lists and quotes too. */
export function findFences(file: string, source: string): Fences {
  const text = source.startsWith(BOM) ? source.slice(1) : source;
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
  const found = /\.rst$/i.test(file) ? findRstBlocks(text) : parseFences(body, /\.mdx$/i.test(file));
  return {
    blocks: found.map(({ info, text: content }) => ({ info, text: content })),
    locate: createFenceLocator(file, new LineIndex(text), found),
  };
}

function parseFences(body: string, isMdx: boolean, depth = 0): Fence[] {
  const found = /```|~~~/.test(body) ? listFences(body, isMdx) : [];
  return (isMdx ? dropCommented(body, found) : found).flatMap((fence) => openDirective(fence, depth));
}

/** The parser knows only Markdown's comments, so MDX's are found in the text between fences. */
function dropCommented(body: string, fences: readonly MarkdownFence[]): Fence[] {
  const lines = body.split(/\r\n?|\n/);
  let isInComment = false;
  return fences.filter(({ line }, index) => {
    const between = lines.slice(fences[index - 1]?.endLine, line - 1).join('\n');
    for (const [, opening] of between.matchAll(COMMENT_MARK)) isInComment = opening !== undefined;
    return !isInComment;
  });
}

/** Gives the code blocks that a MyST directive shows. Any other fence is its own block. */
function openDirective(fence: Fence, depth: number): Fence[] {
  const [, name, argument = ''] = MYST_DIRECTIVE.exec(fence.info) ?? [];
  if (name === undefined || RAW_DIRECTIVES.includes(name) || depth === MAX_DIRECTIVE_DEPTH) return [fence];
  if (CODE_DIRECTIVES.includes(name))
    return [readCodeDirective(argument, fence.text.split('\n'), fence.line)];
  const inner = name === 'eval-rst' ? findRstBlocks(fence.text) : parseFences(fence.text, false, depth + 1);
  return [fence, ...inner.map((block) => ({ ...block, line: fence.line + block.line }))];
}

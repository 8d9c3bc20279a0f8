import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { BOM, LineIndex } from '../core';
import type { CodeBlock } from './block';
import { createFenceLocator, type Fence } from './fence-locator';
import type { Locate } from './source-map';
import { CODE_DIRECTIVES, findRstBlocks, readCodeDirective } from './sphinx';

export interface Fences {
  blocks: CodeBlock[];
  /** Gives the place in the Markdown file for a position in a block. */
  locate: Locate;
}

/** These cannot hold a fence, and some take quadratic time on long runs of brackets or stars. */
const INLINE_MARKUP = [
  'attention',
  'autolink',
  'codeText',
  'htmlText',
  'labelEnd',
  'labelStartImage',
  'labelStartLink',
];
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
  const lines = new LineIndex(body);
  const getLine = (line: number): string => {
    const { start, end } = lines.lineSpan(line);
    return body.slice(start, end);
  };
  // MkDocs indents fences in its tabs and notes, and MDX has neither indented code nor blocks of raw HTML.
  const disabled = ['codeIndented', ...(isMdx ? ['htmlFlow'] : [])];
  const found: Fence[] = [];

  let [scanned, isInComment] = [0, false];

  const waiting: Nodes[] = /```|~~~/.test(body)
    ? [fromMarkdown(body, { extensions: [{ disable: { null: [...disabled, ...INLINE_MARKUP] } }] })]
    : [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if ('children' in node) for (const child of [...node.children].reverse()) waiting.push(child);
    if (node.type !== 'code' || !node.position) continue;
    const { line, offset } = node.position.start;
    if (isMdx) {
      // The parser knows only Markdown's comments, so MDX's are found in the text between fences.
      for (const [, opening] of body.slice(scanned, offset).matchAll(COMMENT_MARK))
        isInComment = opening !== undefined;
      scanned = node.position.end.offset ?? scanned;
      if (isInComment) continue;
    }
    const info = /(?:`{3,}|~{3,})(.*)$/.exec(getLine(line))?.[1]?.trim() ?? '';
    const own = node.value.split(/\r\n?|\n/);
    found.push({ info, text: node.value === '' ? '' : `${own.join('\n')}\n`, line });
  }
  return found.flatMap((fence) => openDirective(fence, depth));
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

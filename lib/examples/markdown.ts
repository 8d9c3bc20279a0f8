import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { BOM, LineIndex } from '../core';
import type { CodeBlock } from './block';
import { createFenceLocator, type Fence } from './fence-locator';
import type { Locate } from './source-map';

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

/** Finds the fenced blocks of a Markdown or MDX file, in lists and quotes too. */
export function findFences(file: string, source: string): Fences {
  const text = source.startsWith(BOM) ? source.slice(1) : source;
  const lines = new LineIndex(text);
  const getLine = (line: number): string => {
    const { start, end } = lines.lineSpan(line);
    return text.slice(start, end);
  };
  const isMdx = /\.mdx$/i.test(file);
  // MkDocs indents fences in its tabs and notes, and MDX has neither indented code nor blocks of raw HTML.
  const disabled = ['codeIndented', ...(isMdx ? ['htmlFlow'] : [])];
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''));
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

  return {
    blocks: found.map(({ info, text: content }) => ({ info, text: content })),
    locate: createFenceLocator(file, lines, found),
  };
}

// The entry `alp-playground/remark`.
import type { Element, Properties } from 'hast';
import { BOM, LineIndex, type Position } from '../core';
import { createFenceLocator, type Fence, isStatic } from '../examples';
import { type PluginOptions, readSettings } from './options';
import { checkPage, enforceFailOn, failsBuild } from './page';
import { renderCode } from './render-code';
import { renderFrame } from './render-frame';

// These types name what we use of mdast and vfile, so that ours need neither installed.
interface MarkdownNode {
  type: string;
  children?: MarkdownNode[];
  position?: { start: Position; end: Position };
  data?: object;
}

interface CodeNode extends MarkdownNode {
  lang?: string | null;
  meta?: string | null;
  value: string;
}

interface MarkdownFile {
  path?: string;
  toString(): string;
  message(
    reason: string,
    place: { start: Position; end: Position },
    origin: string,
  ): { fatal?: boolean | null };
}

/** Renders the `alp` fences of a Markdown or MDX file as checked examples. */
export default function remarkAlp(options: PluginOptions): (tree: MarkdownNode, file: MarkdownFile) => void {
  const settings = readSettings(options);
  return (tree, file) => {
    const text = String(file);
    const source = new LineIndex(text.startsWith(BOM) ? text.slice(1) : text);
    const found = findCode(tree).filter(({ node }) => !isIndented(node, source));
    const fences = found.map(({ node }) => readFence(node));
    const page = checkPage(fences, settings);

    const mistakes = page.findMistakes(createFenceLocator(file.path ?? '<markdown>', source, fences));
    for (const mistake of mistakes) {
      const { line, column, endLine, endColumn, message, code } = mistake;
      const place = { start: { line, column }, end: { line: endLine, column: endColumn } };
      file.message(message, place, `alp-playground:${code}`).fatal = failsBuild(mistake, settings);
    }
    enforceFailOn(mistakes, settings);

    for (const [number, { node, siblings, index }] of found.entries()) {
      const block = page.blocks[number];
      if (!block) {
        // Generators drop the word `static`, and embed.js would then check the block.
        if (isStatic(readFence(node))) siblings[index] = wrapInDiv(node, { dataAlpStatic: '' }, [node]);
        continue;
      }
      const { wrapper, caption, footer } = renderFrame(block, settings.playground);
      const code = block.isForeign ? node : toMarkdownNode(renderCode(block));
      const children = [...(caption ? [toMarkdownNode(caption)] : []), code, toMarkdownNode(footer)];
      siblings[index] = wrapInDiv(node, wrapper, children);
    }
  };
}

function wrapInDiv({ position }: CodeNode, hProperties: Properties, children: MarkdownNode[]): MarkdownNode {
  return { type: 'alpExample', position, data: { hName: 'div', hProperties }, children };
}

/** Finds the code blocks in the order of the page. */
function findCode(tree: MarkdownNode): { node: CodeNode; siblings: MarkdownNode[]; index: number }[] {
  const siblings = tree.children ?? [];
  return siblings.flatMap((node, index) => (isCode(node) ? { node, siblings, index } : findCode(node)));
}

function isCode(node: MarkdownNode): node is CodeNode {
  return node.type === 'code';
}

/** The tree does not tell indented code from a fence with no language. */
function isIndented({ lang, position }: CodeNode, source: LineIndex): boolean {
  if (lang || !position) return false;
  const { start, end } = source.lineSpan(position.start.line);
  return /^\s/.test(source.text.slice(start + position.start.column - 1, end));
}

function readFence({ lang, meta, value, position }: CodeNode): Fence {
  return {
    info: [lang, meta].filter(Boolean).join(' '),
    text: value && `${value}\n`,
    line: position?.start.line ?? 1,
  };
}

/** These fields become elements in every pipeline, while raw HTML fails in MDX and is dropped by remark-rehype. */
function toMarkdownNode({ tagName, properties, children }: Element): MarkdownNode {
  return { type: 'alpElement', data: { hName: tagName, hProperties: properties, hChildren: children } };
}

import type { LineIndex, Range } from '../../core';
import { getBlockEndTest, HEADING, ITEM, RULE } from '../syntax/outline';
import { type PhaseTitle, readPhaseTitle } from './phase-title';

/** One line of a plan that is not blank, with the lines that stand under it. */
export interface Block {
  /** A `label` does a heading's job without being one, as `**Risks:**` does. `code` includes comments. */
  kind: 'heading' | 'label' | 'item' | 'row' | 'text' | 'code' | 'rule';
  line: number;
  /** The last line under it. */
  last: number;
  source: string;
  /** Without its indentation, hashes, marker and checkbox. */
  text: string;
  indent: number;
  /** Of a heading, or of the heading that a phase's label stands for. Otherwise 0. */
  level: number;
  /** An item's `-` or `1.`. */
  marker: string;
  checked: boolean | undefined;
  title: PhaseTitle | undefined;
  parent: Block | undefined;
  children: Block[];
}

export const TABLE_RULE = /^[-|: ]+$/;
const MAX_DEPTH = 40;
const LABEL = /^[^\p{L}\p{N}*_]{0,8}(\*\*|__)(?:(?!\1).)+\1(?: \([^()]*\))?:?$|[:：]$/u;

/** Reads a plan as a tree of lines. Unlike Markdown's own, it follows the bold lines that people use as headings. */
export function readBlocks(lines: LineIndex, frontMatter: Range | undefined): Block[] {
  const { line: opening = 0, endLine: closing = 0 } = frontMatter ?? {};
  const blocks: Block[] = [];
  let closes: ((text: string) => boolean) | undefined;
  for (let line = 1; line <= lines.lineCount; line++) {
    const { start, end } = lines.lineSpan(line);
    const source = lines.text.slice(start, end).replaceAll('\u00A0', ' ').trimEnd();
    if (source === '' || (line >= opening && line <= closing)) continue;
    const block = readBlock(source, line, closes !== undefined);
    const previous = blocks.at(-1);
    if (closes) {
      // Code stays with the line that opens it, however it is indented.
      block.indent = previous?.indent ?? 0;
      if (closes(source)) closes = undefined;
    } else {
      closes = getBlockEndTest(source);
      if (previous && isUnderline(block, previous, blocks.at(-2))) {
        Object.assign(previous, { kind: 'heading', level: source.endsWith('=') ? 1 : 2 });
        continue;
      }
      // A table may be written without the bars at its sides.
      if (
        previous?.line === line - 1 &&
        block.kind !== 'code' &&
        source.includes('|') &&
        previous.source.includes('|')
      ) {
        if (TABLE_RULE.test(source) && previous.kind !== 'code') previous.kind = 'row';
        if (previous.kind === 'row')
          Object.assign(block, { kind: 'row', text: source.trimStart(), title: undefined });
      }
    }
    blocks.push(block);
  }
  nest(blocks);
  return blocks;
}

function readBlock(source: string, line: number, isEnclosed: boolean): Block {
  const text = source.trimStart();
  const indent = source.slice(0, -text.length).replaceAll('\t', '    ').length;
  const place = { line, last: line, indent, level: 0, parent: undefined, children: [] };
  const block: Block = {
    kind: 'text',
    ...place,
    source,
    text,
    marker: '',
    checked: undefined,
    title: undefined,
  };
  if (isEnclosed || getBlockEndTest(source)) return { ...block, kind: 'code' };
  if (RULE.test(text)) return { ...block, kind: 'rule' };
  if (text.startsWith('|')) return { ...block, kind: 'row' };

  // A phase's heading is read even without the space after its hashes.
  const heading = HEADING.exec(source) ?? (readPhaseTitle(text) ? /^(#{1,6})/.exec(source) : null);
  const item = ITEM.exec(source);
  if (heading) {
    const title = source.slice(heading[0].length).replace(/ #+$/, '');
    return {
      ...block,
      kind: 'heading',
      level: heading[1]?.length ?? 1,
      text: title,
      title: readPhaseTitle(title),
    };
  }
  if (item) {
    const rest = source.slice(item[0].length);
    const checked = item[2] === undefined ? undefined : item[2].trim() !== '';
    const [marker = ''] = text.split(/\s/, 1);
    return { ...block, kind: 'item', text: rest, marker, checked, title: readLineTitle(rest) };
  }
  const title = readLineTitle(text);
  return title || LABEL.test(text) ? { ...block, kind: 'label', title } : block;
}

/** Outside a heading, `Phase 2 can start early` is a sentence, and a link is an entry of a table of contents. */
function readLineTitle(text: string): PhaseTitle | undefined {
  const title = /^\P{L}{0,8}\[.*\]\(#|^[>"“`<]/u.test(text) ? undefined : readPhaseTitle(text);
  return title?.isSetOff || (text.startsWith('**') && /^\p{Lu}/u.test(title?.name ?? '')) ? title : undefined;
}

function isUnderline({ line, source }: Block, above: Block, before: Block | undefined): boolean {
  const isAlone = above.line === line - 1 && before?.line !== line - 2 && above.indent === 0;
  return isAlone && (above.kind === 'text' || above.kind === 'label') && /^(={3,}|-{3,})$/.test(source);
}

/** Gives each block its parent and children. */
function nest(blocks: readonly Block[]): void {
  const headed = new Set(blocks.map(({ kind, title }) => kind === 'heading' && title?.prefix.toLowerCase()));
  const open: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const previous = blocks[index - 1];
    const isRemark = block.kind === 'label' && headed.has(block.title?.prefix.toLowerCase() ?? '');
    if (isRemark) block.title = undefined;
    if (block.kind === 'heading' || (block.kind === 'label' && block.title && block.indent < 2))
      block.level = findLevel(block, open);
    for (let top = open.at(-1); top && !holds(top, block, previous); top = open.at(-1)) open.pop();
    block.parent = open.at(-1);
    block.parent?.children.push(block);
    for (const around of open) around.last = block.line;
    if (/^(heading|label|item)$/.test(block.kind) && open.length < MAX_DEPTH) open.push(block);
  }
}

/** The next phase is a sibling of the one before, even when it is written in another way. */
function findLevel({ kind, level, title }: Block, open: readonly Block[]): number {
  const before = title && open.findLast((one) => one.level > 0 && one.title?.series === title.series);
  if (before?.title && title) {
    const isNext = before.title.number !== title.number || before.kind === 'label';
    if (isNext && (kind === 'label' || level > before.level)) return before.level;
  }
  return level || (open.findLast((one) => one.level > 0)?.level ?? 1) + 1;
}

function holds(around: Block, block: Block, previous: Block | undefined): boolean {
  if (around.level > 0) return block.level === 0 || block.level > around.level;
  if (block.level > 0 || (block.kind === 'rule' && block.indent === 0)) return false;
  if (block.indent > around.indent + 1) return true;
  const isAdjacent = previous?.line === block.line - 1;
  if (around.kind === 'item') {
    // People often leave the bullets of a numbered phase unindented.
    if (block.kind === 'item')
      return !!around.title && isNumbered(around) && !isNumbered(block) && !block.title;
    return block.kind === 'text' && isAdjacent && !/^(\*\*|__|>)/.test(block.text);
  }
  // A label stands over one paragraph or one list.
  if (block.kind === 'label' || block.indent < around.indent) return false;
  const before = around.children.at(-1);
  return !before || isAdjacent || block.kind === 'code' || (block.kind === 'item' && before.kind !== 'text');
}

export function isNumbered({ marker, kind, text }: Block): boolean {
  return kind === 'item' ? /\d/.test(marker) : /^\P{L}{0,8}?\d{1,2}(?:[.)]|\.\d)/u.test(text);
}

/** Lists the blocks around a block, the nearest first. */
export function listAncestors(block: Block): Block[] {
  const found: Block[] = [];
  for (let { parent } = block; parent; { parent } = parent) found.push(parent);
  return found;
}

/** Lists the blocks under a block, in the plan's order. */
export function listDescendants({ children }: Pick<Block, 'children'>): Block[] {
  return children.flatMap((child) => [child, ...listDescendants(child)]);
}

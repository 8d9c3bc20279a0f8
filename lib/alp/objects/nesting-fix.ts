import { partitionPoint, quote, type SpanFix } from '../../core';
import type { ObjectType } from '../schema/types';
import type { Block } from '../syntax/tree';
import type { BuildSetting } from './context';

/**
 * Builds the fix for a block that stands where it cannot: in `parent`, under a key, or at the top level. A block that
 * needs a parent moves by one level, and any other goes to the margin.
 */
export function buildNestingFix(
  { tree: { source, children }, types }: BuildSetting,
  block: Block,
  parent: ObjectType | 'key' | null,
): SpanFix | undefined {
  let start = block.start;
  while (source[start - 1] === ' ') start--;
  const indent = block.start - start;
  // A template that is written as a map has no marker, and tabs have a fix of their own.
  if (source[block.start] !== '@' || source[start - 1] === '\t') return undefined;
  const text = source.slice(start, block.end).replace(/\r\n?/g, '\n');
  const rootAt = partitionPoint(children.length, (at) => (children[at]?.start ?? 0) < block.start) - 1;
  const root = children[rootAt];
  if (root?.kind !== 'Block') return undefined;
  const name = quote(`@${block.type}`);
  const replace = (title: string, moved: string): SpanFix => ({
    title,
    safe: false,
    edits: [{ start, end: block.end, text: moved }],
  });
  const outdent = (width: number) => text.replace(new RegExp(`^ {1,${width}}`, 'gm'), '');

  if (types.get(block.type)?.nestedOnly) {
    if (!types.get(root.type)?.nests.includes(block.type) || (parent && indent <= 2)) return undefined;
    const title = `Move ${name} into ${quote(`@${root.type}`)}`;
    return replace(title, parent ? outdent(indent - 2) : text.replace(/^(?=.)/gm, '  '));
  }
  if (indent === 0) return undefined;
  const fix = replace(`Move ${name} to the left margin`, outdent(indent));
  // Fields of the parent that follow would become the block's own, so the block moves below them.
  if (block.children.length > 0 && /^(?:\s*\/\/.*)*\s*[^\s@/]/.test(source.slice(block.end, root.end))) {
    const end = findLineEnd(source, root.end);
    const rest = findLineEnd(source, block.end);
    fix.edits = [
      { start, end: rest + (source.startsWith('\r\n', rest) ? 2 : 1), text: '' },
      { start: end, end, text: `\n\n${outdent(indent)}${source.slice(block.end, rest)}` },
    ];
  }
  return fix;
}

function findLineEnd(source: string, offset: number): number {
  return offset + source.slice(offset).search(/[\r\n]|$/);
}

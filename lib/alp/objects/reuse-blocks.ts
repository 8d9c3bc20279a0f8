import { type Finding, type Span, shiftFinding } from '../../core';
import type { AlpObject } from '../model';
import { getOrigin } from '../syntax/shift';
import type { Block, Document } from '../syntax/tree';
import type { Build } from './context';
import { shiftObjects } from './shift-objects';

/** What building one top-level block added to a `Build`, at the offsets that the block then had. */
export interface BuiltBlock {
  node: Block;
  objects: readonly AlpObject[];
  findings: readonly Finding[];
  reread: readonly Span[];
}

/** Gives a function from a child of `tree` to its entry in `blocks`, which has one for each child of `earlier`. */
export function matchBlocks(
  { children }: Document,
  earlier: Document,
  blocks: readonly (BuiltBlock | undefined)[],
): (index: number) => BuiltBlock | undefined {
  const added = children.length - earlier.children.length;
  const isSame = (index: number, earlierIndex: number): boolean => {
    const node = children[index];
    const other = earlier.children[earlierIndex];
    if (node?.kind === 'Block' && other?.kind === 'Block') return getOrigin(node) === getOrigin(other);
    return node !== undefined && node.kind === other?.kind;
  };
  let first = 0;
  while (isSame(first, first)) first++;
  let last = children.length - 1;
  while (last >= 0 && isSame(last, last - added)) last--;
  return (index) => {
    if (index < first) return blocks[index];
    const known = index > last ? blocks[index - added] : undefined;
    // The fix for a block that lacks a parent depends on the block before it.
    return index === last + 1 && known?.findings.length ? undefined : known;
  };
}

/** Adds to a build what was built for a block with the same text. Returns the block's own object. */
export function reuseBlock(build: Build, known: BuiltBlock, block: Block): AlpObject | undefined {
  const by = block.start - known.node.start;
  const objects = block === known.node ? known.objects : shiftObjects(known.objects, block);
  for (const object of objects) build.objects.push(object);
  for (const found of known.findings) build.findings.push(shiftFinding(found, by));
  for (const { start, end } of known.reread) build.reread.push({ start: start + by, end: end + by });
  return objects[0];
}

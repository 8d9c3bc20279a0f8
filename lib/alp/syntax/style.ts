import { memoized } from '../../core';
import { CORE_TYPES } from '../schema/core-types';
import { getOrigin } from './shift';
import type { Block, Document } from './tree';

/** Which of two equal forms a file prefers. Both are false for a portable file, and for an empty one. */
export interface FileStyle {
  /** `@task paint` in place of an `id:` line. */
  inlineIds: boolean;
  /** `tags: [a, b]` in place of `- ` lines. */
  inlineLists: boolean;
}

/**
 * Finds the style that an edit should follow: the portable one, unless the file or block mostly uses the other. The fix of
 * a diagnostic asks about its own block, because unrelated text must not change it.
 */
export const detectStyle = memoized((node: Document | Block): FileStyle => {
  let [ids, lists] = [0, 0];
  for (const block of node.kind === 'Block' ? [node] : node.children) {
    if (block.kind !== 'Block') continue;
    const votes = countVotes(getOrigin(block));
    ids += votes.ids;
    lists += votes.lists;
  }
  return { inlineIds: ids > 0, inlineLists: lists > 0 };
});

/** Counts how many more of a block's ids and lists are inline than not. */
const countVotes = memoized((block: Block) => {
  let [ids, lists] = [block.inlineId ? 1 : 0, 0];
  for (const child of block.children) {
    if (child.kind !== 'Property') continue;
    if (child.key === 'id') ids--;
    // `name: [WIP]` is text, and `[]` shows no preference.
    const isText = CORE_TYPES.get(block.type)?.fields.get(child.key)?.type.kind === 'String';
    if (child.value?.kind === 'InlineList' && child.value.items.length > 0 && !isText) lists++;
    if (child.value?.kind === 'List') lists--;
  }
  return { ids, lists };
});

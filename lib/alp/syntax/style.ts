import { memoized } from '../../core';
import type { Document } from './tree';

/** Which of two equal forms a file prefers. Both are false for a portable file, and for an empty one. */
export interface FileStyle {
  /** `@task paint` in place of an `id:` line. */
  inlineIds: boolean;
  /** `tags: [a, b]` in place of `- ` lines. */
  inlineLists: boolean;
}

/** Finds the style that an edit should follow: the portable one, unless the file mostly uses the other. */
export const detectStyle = memoized((tree: Document): FileStyle => {
  let [ids, lists] = [0, 0];
  for (const block of tree.children) {
    if (block.kind !== 'Block') continue;
    if (block.inlineId) ids++;
    for (const child of block.children) {
      if (child.kind !== 'Property') continue;
      if (child.key === 'id') ids--;
      if (child.value?.kind === 'InlineList') lists++;
      if (child.value?.kind === 'List') lists--;
    }
  }
  return { inlineIds: ids > 0, inlineLists: lists > 0 };
});

import type { AlpObject, SourceFile } from '../alp/model';
import type { Block } from '../alp/syntax/tree';
import { memoized } from '../core';

/** The object of each top-level block. A macro has none, nor has a block that `!if` removed. */
export const indexTopObjects = memoized(({ objects }: SourceFile): ReadonlyMap<Block, AlpObject> => {
  const byBlock = new Map<Block, AlpObject>();
  for (const object of objects) if (!object.generated && !object.parent) byBlock.set(object.node, object);
  return byBlock;
});

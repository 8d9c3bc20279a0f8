import type { Model } from '../alp/model';
import { getOrigin } from '../alp/syntax/shift';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';
import { memoized, type SpanFix } from '../core';

interface Reads {
  /** Every name, member and text that an expression of the tree holds. */
  words: Set<string>;
  /** Those whose value is used whole, and not only for a member: `name`, but not `task`, in `task.name`. */
  values: Set<string>;
  /** Set when an expression computes the name of a member, and so may read any. */
  isComputed: boolean;
}

const createReads = (): Reads => ({ words: new Set(), values: new Set(), isComputed: false });
const NO_READS = createReads();

export const listReads = memoized((model: Model): Reads => {
  const reads = createReads();
  for (const { tree } of model.files.values()) {
    for (const child of tree.children) {
      const { words, values, isComputed } = listOwnReads(child.kind === 'Block' ? getOrigin(child) : child);
      for (const word of words) reads.words.add(word);
      for (const word of values) reads.values.add(word);
      reads.isComputed ||= isComputed;
    }
  }
  return reads;
});

const listOwnReads = memoized((root: AnyNode): Reads => {
  const reads = createReads();
  // A chain such as `a.b.c` may be too long for recursion.
  const pending: [node: AnyNode, isWhole: boolean, isCallee: boolean][] = [[root, true, false]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, isWhole, isCallee] = next;
    const word =
      node.kind === 'Name' || node.kind === 'Member' ? node.name : node.kind === 'Literal' && node.value;
    if (typeof word === 'string') reads.words.add(word);
    if (typeof word === 'string' && isWhole) reads.values.add(word);
    if (node.kind === 'Index' && node.index.kind !== 'Literal') reads.isComputed = true;
    for (const child of getChildNodes(node))
      pending.push([
        child,
        node.kind !== 'Member' || isCallee,
        node.kind === 'Call' && child === node.callee,
      ]);
  }
  // Most blocks have no expression, and share one answer to save memory.
  return reads.words.size > 0 || reads.isComputed ? reads : NO_READS;
});

/** Makes a guess of a fix that changes the named fields, if an expression anywhere in the tree may read one of them. */
export function guessIfRead(model: Model, fix: SpanFix, ...fields: string[]): SpanFix {
  const { words, isComputed } = listReads(model);
  return isComputed || fields.some((field) => words.has(field)) ? { ...fix, safe: false } : fix;
}

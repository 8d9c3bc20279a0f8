import { encodeLink } from '../../../lib/share/link';
import type { PlaygroundData } from '../store/state';
import { treeOf } from '../store/trees';

/** The fragment that restores a playground. Throws a `LinkError` when the tree is too large for one. */
export function fragmentOf(state: PlaygroundData): string {
  return encodeLink({ ...treeOf(state), version: process.env.NEXT_PUBLIC_VERSION });
}

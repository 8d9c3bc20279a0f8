import { type Outgoing, selectOutgoing } from '../../../lib/share';
import type { Tree } from '../store/state';

export function selectFromTree(tree: Tree): Promise<Outgoing> {
  const { included = [], hidden = [] } = tree;
  const reasons = new Map(hidden.map((path) => [path, 'it holds text that .gitignore hid']));
  return selectOutgoing(tree, included, reasons);
}

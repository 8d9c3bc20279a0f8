import type { Document } from '../alp/syntax/tree';
import { type AnyNode, getChildNodes } from '../alp/syntax/walk';

export interface PlacedNode {
  node: AnyNode;
  parent: AnyNode;
}

/** Every node under the root, each before those inside it. */
export function listNodes(tree: Document): PlacedNode[] {
  const found: PlacedNode[] = [];
  const visit = (parent: AnyNode): void => {
    for (const node of getChildNodes(parent)) {
      found.push({ node, parent });
      visit(node);
    }
  };
  visit(tree);
  return found;
}

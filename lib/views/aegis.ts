import { buildBoard } from '../aegis/board';
import { groupByMemoryType } from '../aegis/memory';
import { findAegisTree, type Snapshot } from '../analysis';

// What the Board shows. `path` is a `.context/` folder, with its final slash, or any file in one.

export function summaries({ analysis }: Snapshot) {
  return analysis.aegis;
}

export function board(snapshot: Snapshot, path: string) {
  const tree = findAegisTree(snapshot, path);
  return tree && buildBoard(tree);
}

export function memory(snapshot: Snapshot, path: string) {
  const tree = findAegisTree(snapshot, path);
  return tree && groupByMemoryType(tree);
}

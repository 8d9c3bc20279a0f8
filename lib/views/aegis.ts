import { boardOf } from '../aegis/board';
import { memoryOf } from '../aegis/memory';
import { aegisTreeAt, type Snapshot } from '../analysis';

// What the Board shows. `path` is a `.context/` folder, with its final slash, or any file in one.

export function summaries({ analysis }: Snapshot) {
  return analysis.aegis;
}

export function board(snapshot: Snapshot, path: string) {
  const tree = aegisTreeAt(snapshot, path);
  return tree && boardOf(tree);
}

export function memory(snapshot: Snapshot, path: string) {
  const tree = aegisTreeAt(snapshot, path);
  return tree && memoryOf(tree);
}

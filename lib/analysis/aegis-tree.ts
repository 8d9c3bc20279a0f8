import type { AegisTree } from '../aegis/model';
import type { Snapshot } from './snapshot';

/** The tree that is a `.context/` folder, or that holds a file. */
export function aegisTreeAt({ analysis }: Snapshot, path: string): AegisTree | undefined {
  return analysis.aegisTrees.find(({ folder, files }) => folder === path || files.has(path));
}

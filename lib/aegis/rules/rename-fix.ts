import type { DraftFix } from '../../core/diagnostics/diagnostic';
import { followMove } from '../links';
import type { AegisTree } from '../model';

/** Moves a file, and the references to it follow. There is none when the new path is taken. */
export function renameFix(tree: AegisTree, title: string, file: string, to: string): DraftFix | undefined {
  if (tree.files.has(to)) return undefined;
  return { title, safe: false, edits: [...followMove(tree, file, to), { kind: 'rename', file, to }] };
}

import type { AegisRecord, AegisTree } from '../../aegis/model';
import { findAegisTree, type Snapshot } from '../../analysis';
import type { Position } from '../../core';
import { completion } from './completion';
import { folding } from './folding';
import { hover } from './hover';
import { definition, references } from './navigation';
import { outline } from './outline';
import { prepareRename, rename } from './rename';

function inRecord<Answer, More extends unknown[]>(
  answer: (tree: AegisTree, record: AegisRecord, position: Position, ...more: More) => Answer,
  elsewhere: Answer,
) {
  return (snapshot: Snapshot, file: string, position: Position, ...more: More): Answer => {
    const tree = findAegisTree(snapshot, file);
    const record = tree?.files.get(file)?.record;
    return tree && record ? answer(tree, record, position, ...more) : elsewhere;
  };
}

/** Editing help for Aegis records. In files that are in no tree, every answer is empty or a refusal. */
export const AEGIS = {
  completion: inRecord(completion, undefined),
  hover: inRecord(hover, undefined),
  definition: inRecord(definition, []),
  references: inRecord(references, []),
  outline,
  folding,
  prepareRename,
  rename,
};

import type { AegisRecord, AegisTree } from '../../../aegis/model';
import type { Position } from '../../../core/span';
import type { Language } from '../../language/protocol';
import type { Snapshot } from '../../snapshot';
import { aegisTreeAt } from '../views';
import { completion } from './completion';
import { hover } from './hover';
import { definition, references } from './navigation';

function inRecord<Answer>(
  answer: (tree: AegisTree, record: AegisRecord, position: Position) => Answer,
  elsewhere: Answer,
) {
  return (snapshot: Snapshot, file: string, position: Position): Answer => {
    const tree = aegisTreeAt(snapshot, file);
    const record = tree?.files.get(file)?.record;
    return tree && record ? answer(tree, record, position) : elsewhere;
  };
}

/** It answers in Aegis records, and has nothing to say in any other file. */
export const AEGIS: Language = {
  completion: inRecord(completion, undefined),
  hover: inRecord(hover, undefined),
  definition: inRecord(definition, []),
  references: inRecord(references, []),
};

import { type Edit, quote, toTextEdit } from '../../core';
import { removeField, setFields, textEntry } from '../field-edits';
import type { TaskStatus } from '../kinds';
import { pathForStatus } from '../layout';
import { updateMovedReferences } from '../links';
import type { AegisTree } from '../model';
import { getRecordLabel } from '../record';
import { HOLD_REASON } from '../schema';
import { oneLine } from '../syntax/write';
import { explainRefusedMove } from '../transitions';
import { findErrorAfterEdits, type OperationContext, type Outcome, requireTimestamp } from './outcome';

export interface MoveRequest extends OperationContext {
  file: string;
  to: TaskStatus;
  /** Needed for a move to hold. It is kept as `hold_reason` until the task moves on. */
  reason?: string;
}

/** Moves the file, sets `status` and `updated`, and updates references to its path. No other text changes. */
export function moveTask(tree: AegisTree, request: MoveRequest): Outcome {
  const { file, to } = request;
  const task = tree.files.get(file)?.record;
  if (task?.kind !== 'task') return { refused: `${file} is not a task.` };
  const refused = explainRefusedMove(tree, task, to);
  if (refused) return { refused };
  const name = quote(getRecordLabel(task));
  const reason = oneLine(request.reason ?? '');
  if (to === 'hold' && !reason)
    return { refused: `${name} needs a reason to go on hold. Say what it waits for.` };

  const entries = [textEntry(task, 'status', to), textEntry(task, 'updated', requireTimestamp(request))];
  if (to === 'hold') entries.push(textEntry(task, HOLD_REASON, reason));
  const path = pathForStatus(tree.folder, file, to);
  const replacements = [
    ...(task.status === 'hold' ? removeField(task, HOLD_REASON) : []),
    ...setFields(task, entries),
    ...(path === file ? [] : updateMovedReferences(tree, file, path)),
  ];
  const edits = replacements.flatMap((edit): Edit[] => {
    const changed = tree.files.get(edit.file ?? file);
    return changed ? [toTextEdit(changed.path, changed.lines, edit)] : [];
  });
  if (path !== file) edits.push({ kind: 'rename', file, to: path });
  const error = findErrorAfterEdits(tree, edits, [path], request);
  return error ? { refused: `${name} has an error, so it was not moved. ${error}` } : { edits, open: path };
}

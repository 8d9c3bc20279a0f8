import type { AegisTree } from '../aegis/model';
import { moveTask } from '../aegis/operations/move-task';
import { newRecord } from '../aegis/operations/new-record';
import { type NewTreeRequest, newTree } from '../aegis/operations/new-tree';
import type { OperationContext, Outcome } from '../aegis/operations/outcome';
import { planToTasks } from '../aegis/operations/plan-to-tasks';
import { findAegisTree, type Snapshot } from '../analysis';
import { type ConvertRequest, convertToAlp } from '../convert';
import type { Files } from '../core';

// The Board's operations load separately from its views, because they need the `yaml` package.

/** Makes a view that runs an operation on the `.context/` folder at, or around, a path. */
function onTree<Request extends OperationContext, Answer>(
  operate: (tree: AegisTree, request: Request, files: Files) => Answer,
) {
  return (snapshot: Snapshot, path: string, request: Request): Answer | Outcome<never> => {
    const tree = findAegisTree(snapshot, path);
    if (!tree) return { refused: `${path} is in no .context/ folder.` };
    return operate(tree, { getGrading: snapshot.analysis.gradings.forContext, ...request }, snapshot.files);
  };
}

export const aegisMoveTask = onTree(moveTask);
export const aegisPlanToTasks = onTree(planToTasks);
export const aegisNewRecord = onTree(newRecord);
export const aegisConvert = onTree((tree, request: ConvertRequest, files) =>
  convertToAlp(files, tree, request),
);
export const aegisNewTree = ({ files }: Snapshot, request: NewTreeRequest) => newTree(files, request);

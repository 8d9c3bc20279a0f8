import type { AegisTree } from '../aegis/model';
import { moveTask } from '../aegis/operations/move-task';
import { newRecord } from '../aegis/operations/new-record';
import { type NewTreeRequest, newTree } from '../aegis/operations/new-tree';
import type { OperationContext, Outcome } from '../aegis/operations/outcome';
import { planToTasks } from '../aegis/operations/plan-to-tasks';
import { findAegisTree, type Snapshot } from '../analysis';
import { type ConvertRequest, convertToAlp, getAlpFolder } from '../convert';
import type { Files } from '../core';
import { findAllGitignored } from '../files';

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
export const aegisConvert = onTree(
  (tree, request: ConvertRequest, files): ReturnType<typeof convertToAlp> => {
    const folder = getAlpFolder(tree);
    if (Object.keys(files).some((path) => `${path}/`.startsWith(folder)))
      return { refused: `${folder} exists already, and nothing is overwritten. Move or delete it first.` };
    const ignored = findAllGitignored(files, [...tree.files.keys()]);
    const privateFiles = new Map(Array.from(ignored, ([path, by]) => [path, `${by} hides it`]));
    return convertToAlp(tree, { ...request, privateFiles });
  },
);
export const aegisNewTree = ({ files }: Snapshot, request: NewTreeRequest) => newTree(files, request);

import { boardOf } from '../aegis/board';
import { memoryOf } from '../aegis/memory';
import type { AegisTree } from '../aegis/model';
import type { MoveRequest } from '../aegis/operations/move-task';
import type { NewRecordRequest } from '../aegis/operations/new-record';
import type { NewTreeRequest } from '../aegis/operations/new-tree';
import type { Circumstances, Refusal } from '../aegis/operations/outcome';
import { aegisTreeAt } from '../analysis/aegis-tree';
import type { Snapshot } from '../analysis/snapshot';
import type { ConvertRequest } from '../convert';

function reading<Answer>(answer: (tree: AegisTree, path: string) => Answer) {
  return (snapshot: Snapshot, path: string): Answer | undefined => {
    const tree = aegisTreeAt(snapshot, path);
    return tree && answer(tree, path);
  };
}

/** The operations bring `yaml` with them, so they are fetched when one is first asked for. */
function operating<Request extends Circumstances, Answer>(
  operate: (
    operations: typeof import('./aegis-operations'),
    tree: AegisTree,
    request: Request,
    snapshot: Snapshot,
  ) => Answer,
) {
  return async (snapshot: Snapshot, path: string, request: Request): Promise<Answer | Refusal> => {
    const tree = aegisTreeAt(snapshot, path);
    if (!tree) return { refused: `${path} is in no .context/ folder.` };
    return operate(
      await import('./aegis-operations'),
      tree,
      { profile: snapshot.settings.profile, ...request },
      snapshot,
    );
  };
}

/** Each takes a `.context/` folder, with its final slash, or any file in one. */
export const AEGIS_VIEWS = {
  aegis: ({ analysis }: Snapshot) => analysis.aegis,
  aegisBoard: reading(boardOf),
  aegisMemory: reading(memoryOf),
  aegisMoveTask: operating((run, tree, request: MoveRequest) => run.moveTask(tree, request)),
  aegisPlanToTasks: operating((run, tree, request) => run.planToTasks(tree, request)),
  aegisNewRecord: operating((run, tree, request: NewRecordRequest) => run.newRecord(tree, request)),
  aegisConvert: operating((run, tree, request: ConvertRequest, { files }) =>
    run.convertToAlp(files, tree, request),
  ),
  aegisNewTree: async ({ files }: Snapshot, request: NewTreeRequest) =>
    (await import('./aegis-operations')).newTree(files, request),
};

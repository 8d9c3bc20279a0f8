import type { Snapshot } from '../../analysis/snapshot';

/** The tools' code is downloaded when the Try pane first opens. */
function fetched<Query, Answer>(
  pick: (tools: typeof import('./tools')) => (snapshot: Snapshot, query: Query) => Answer,
) {
  return async (snapshot: Snapshot, query: Query): Promise<Answer> =>
    pick(await import('./tools'))(snapshot, query);
}

/** What the Try pane asks. No list in an answer grows with the tree, but for text to copy. */
export const TRY_VIEWS = {
  tryExpression: fetched((tools) => tools.tryExpression),
  tryPolicy: fetched((tools) => tools.tryPolicy),
  tryContract: fetched((tools) => tools.tryContract),
  tryTimeline: fetched((tools) => tools.tryTimeline),
  tryContext: fetched((tools) => tools.tryContext),
  contextText: fetched((tools) => tools.contextText),
};

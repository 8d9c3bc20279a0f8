import { Analyzer } from '../../lib/analysis';
import { diffFiles, SEVERITIES } from '../../lib/core';
import { ALL_OPEN, Session, type ViewArguments, type ViewName } from '../../lib/views';
import { INITIAL_ROW_RANGE } from '../_playground/rows/row-geometry';
import type { FirstAnswers, Tree } from '../_playground/store/state';
import { buildTreeState } from '../_playground/store/trees';

/** Answers what the panes first ask about a tree. The arguments must be the panes' own, or the answer goes unused. */
export async function buildFirstAnswers(tree: Tree): Promise<FirstAnswers> {
  const { files, profile, env, now, active = '', selection } = buildTreeState(tree);
  const session = new Session(new Analyzer());
  session.update(diffFiles({}, files), { profile, env, now });
  const answer = async <Name extends ViewName>(name: Name, ...args: ViewArguments<Name>) => ({
    args,
    value: await session.ask(name, ...args),
  });
  const astQuery = { ...INITIAL_ROW_RANGE, folds: ALL_OPEN, reveal: selection };
  return {
    problemRows: await answer('problemRows', { ...INITIAL_ROW_RANGE, shown: SEVERITIES }),
    portability: await answer('portability'),
    fileFacts: await answer('fileFacts', active),
    // Without scripts nothing can ask for more rows, so this answer holds them all.
    astRows: {
      ...(await answer('astRows', active, { ...astQuery, count: Number.POSITIVE_INFINITY })),
      args: [active, astQuery],
    },
  };
}

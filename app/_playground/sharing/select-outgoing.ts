import { toObserved } from '../../../lib/compliance';
import type { Files } from '../../../lib/core';
import { type Outgoing, selectOutgoing } from '../../../lib/share';
import { getRunner } from '../compare/parser-runner';
import type { LiveParser, Tree } from '../store/state';

/** The form that lists the variables that the user ticked for sharing. */
export const INCLUDED_ENV = 'share.env';

export function selectFromTree(tree: Tree, parsers: readonly LiveParser[]): Promise<Outgoing> {
  const { included = [], hidden = [], withholdsOutput } = tree;
  const reasons = new Map(hidden.map((path) => [path, 'it holds text that .gitignore hid']));
  const live = parsers.map((parser) => ({
    name: parser.name,
    run: async (files: Files) => toObserved(parser.name, await getRunner(parser).parse(files)),
  }));
  const includedEnv = [tree.forms?.[INCLUDED_ENV] ?? []].flat();
  return selectOutgoing(tree, included, reasons, { live, withholdsOutput, includedEnv });
}

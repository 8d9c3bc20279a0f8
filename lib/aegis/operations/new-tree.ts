import type { Edit, Files } from '../../core';
import { CONTEXT } from '../context-folder';
import { PLAN_FILE, planPaths } from '../layout';
import { RECORDS } from '../schema';
import { fillTemplate } from './fill-template';
import { type OperationContext, type Outcome, requireTimestamp } from './outcome';

export interface NewTreeRequest extends OperationContext {
  /** The folder to hold `.context/`, with its final slash; the top of the tree when absent. */
  root?: string;
  /** The content of fixtures/aegis: each file of a new tree, by its path under `.context/`. */
  skeleton: Files;
}

/** Creates a `.context/` folder with the documented structure. */
export function newTree(files: Files, request: NewTreeRequest): Outcome {
  const folder = (request.root ?? '') + CONTEXT;
  const paths = Object.keys(files);
  if (paths.some((path) => `${path}/`.startsWith(folder))) return { refused: `${folder} exists already.` };
  const templateValues = { id: 'STATE-001', title: 'Current state', timestamp: requireTimestamp(request) };
  // A new plan in `plan/` would take precedence over the user's plan at the root.
  const plan = planPaths(folder).find((path) => Object.hasOwn(files, path));
  const edits = Object.entries(request.skeleton).flatMap(([inner, text]): Edit[] => {
    const file = folder + inner;
    const isState = inner === RECORDS.state.home;
    if (plan !== undefined && inner.endsWith(PLAN_FILE)) return [];
    return [
      { kind: 'create', file, text: isState ? fillTemplate(folder, file, text, templateValues).text : text },
    ];
  });
  return { edits, open: plan ?? `${folder}plan/${PLAN_FILE}` };
}

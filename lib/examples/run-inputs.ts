import type { Inputs } from '../share';
import type { ExampleOptions } from './options';

/** Builds the Run pane's inputs from an author's options. It gives undefined when they choose nothing. */
export function buildRunInputs({
  workflow,
  task,
  fail = [],
}: Pick<ExampleOptions, 'workflow' | 'task' | 'fail'>): Inputs | undefined {
  if (!workflow && !task && fail.length === 0) return undefined;
  return {
    // An empty list takes back the choice of a link.
    ...((workflow || task) && { 'run.workflow': workflow ? [workflow] : [], 'run.task': task ? [task] : [] }),
    ...(fail.length > 0 && { 'run.fail': fail }),
  };
}

import { count, type Diagnostic } from '../../core';
import { readWorkflow } from '../engines/workflow';
import { createModelEvaluator, type Inputs } from '../evaluation/evaluator';
import type { Model } from '../model';
import { SimulationError } from './error';
import { createFailureCounter, type Failable, type FailureCounter, type Failures } from './failures';
import { findRunProblems } from './problems';
import { ProjectRun } from './project';
import type { Run, Simulation } from './result';
import { findRunnable } from './runnables';
import { listTaskFailables, runTask } from './task-loop';
import { buildWorkGraph } from './work-graph';
import { listWorkflowFailables, WorkflowRun } from './workflow';

/** What to run. With neither id, it is the whole project. */
export interface RunChoice {
  /** An id, or `project::id`. */
  workflow?: string;
  task?: string;
}

export interface RunOptions extends RunChoice, Inputs {
  /** Narrows a project's run to the tasks of some files, and what those wait for. */
  covers?: (file: string) => boolean;
}

/** A run that has not been played yet. It can be played any number of times. */
export interface PreparedRun {
  /** A name may occur more than once, as when tasks share a check. */
  listFailables(): Failable[];
  /** Throws a `SimulationError` for a name that is not one of a failable's `names`. */
  play(fail?: Failures): Run;
}

/** Throws a `SimulationError` when the id is unknown, or the tree's errors would make the run meaningless. */
export function prepareRun(
  { model, diagnostics }: { model: Model; diagnostics: readonly Diagnostic[] },
  options: RunOptions,
): PreparedRun {
  const { covers = () => true } = options;
  if (options.workflow !== undefined && options.task !== undefined)
    throw new SimulationError('invalid-option', 'Give `workflow` or `task`, not both.');
  const { errors } = findRunProblems(model, diagnostics);
  if (errors[0]) {
    const { file, line, message } = errors[0];
    const summary = `Nothing was run, because of ${count(errors.length, 'error')} in the files.`;
    throw new SimulationError('invalid-tree', `${summary} ${file}:${line}: ${message}`, errors);
  }
  const prepare = (listFailables: () => Failable[], play: (counter: FailureCounter) => Run): PreparedRun => ({
    listFailables,
    play: (fail = {}) => play(createFailureCounter(fail, listFailables)),
  });

  if (options.workflow !== undefined) {
    const workflow = readWorkflow(model, findRunnable(model, 'workflow', options.workflow, covers));
    return prepare(
      () => listWorkflowFailables(model, workflow),
      (counter) => new WorkflowRun(model, workflow, createModelEvaluator(model, options), counter).play(),
    );
  }
  if (options.task !== undefined) {
    const task = findRunnable(model, 'task', options.task, covers);
    return prepare(
      () => listTaskFailables(model, task),
      (counter) => runTask(model, task, counter),
    );
  }
  const graph = buildWorkGraph(model, covers);
  return prepare(
    () => graph.works.flatMap(({ object, isTask }) => (isTask ? listTaskFailables(model, object) : [])),
    (counter) => new ProjectRun(model, graph, counter).play(),
  );
}

/** Leaves out what only a timeline needs. */
export function toSimulation({ lanes: _lanes, spans: _spans, ...simulation }: Run): Simulation {
  return simulation;
}

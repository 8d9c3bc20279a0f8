import { checkAegis } from '../aegis/check';
import type { AnalyzeInput } from '../alp/input';
import type { Failures } from '../alp/simulation/failures';
import type { Simulation } from '../alp/simulation/result';
import { prepareRun, type RunChoice, toSimulation } from '../alp/simulation/simulate';
import { checkPortable } from '../portable';
import { SettingsFile } from '../settings';
import { type Analysis, Analyzer } from './analyzer';

// This module imports `yaml` eagerly. Code for the browser uses `new Analyzer()` and its `prepare` instead.

/** Checks a tree of files, `.alp/` and `.context/` alike, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files, aegis } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files, aegis };
}

export interface SimulateInput extends AnalyzeInput, RunChoice {
  /** By a step's name, a task's id, or a check's command or text. Everything else succeeds. */
  fail?: Failures;
}

/**
 * Plays a workflow, a task or else the whole project on a virtual clock. Nothing is executed, and one input always gives
 * one result. Throws a `SimulationError` when the run cannot begin.
 */
export function simulate({ workflow, task, fail, ...input }: SimulateInput): Simulation {
  const { env, now, modules } = input;
  const run = prepareRun(createAnalyzer().analyze(input), { workflow, task, env, now, modules });
  return toSimulation(run.play(fail));
}

/** Creates an analyzer that needs no `prepare`, because everything that it may need is already loaded. */
export function createAnalyzer(): Analyzer {
  return new Analyzer({ checkAegis, checkPortable, SettingsFile });
}

import { checkAegis } from '../aegis/check';
import type { AnalyzeInput } from '../alp/input';
import { checkPortable } from '../portable';
import { type Analysis, Analyzer } from './analyzer';

// This module imports `yaml` eagerly. Code for the browser uses `new Analyzer()` and its `prepare` instead.

/** Checks a tree of files, `.alp/` and `.context/` alike, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files, aegis } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files, aegis };
}

/** Creates an analyzer that needs no `prepare`, because the Aegis checker and the portable rules are already loaded. */
export function createAnalyzer(): Analyzer {
  return new Analyzer({ checkAegis, checkPortable });
}

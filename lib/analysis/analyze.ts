import { checkAegis } from '../aegis/check';
import type { AnalyzeInput } from '../alp/input';
import { type Analysis, Analyzer } from './analyzer';

// This brings `yaml` with it. Code for the browser uses `new Analyzer()` and its `prepare` instead.

/** Checks a tree of files, `.alp/` and `.context/` alike, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files, aegis } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files, aegis };
}

/** Its `analyze` reuses the work on each file that is the same as last time. */
export function createAnalyzer(): Analyzer {
  return new Analyzer({ checkAegis });
}

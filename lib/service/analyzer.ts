import { AegisChecker } from '../aegis/checker';
import type { AnalyzeInput } from '../alp/analysis';
import { type Analysis, JoinedAnalyzer } from './joined-analyzer';

// This brings `yaml` with it. Code for the browser uses `new JoinedAnalyzer()` and its `prepare` instead.

/** Checks a tree of files, `.alp/` and `.context/` alike, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files, aegis } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files, aegis };
}

/** Its `analyze` reuses the work on each file that is the same as last time. */
export function createAnalyzer(): JoinedAnalyzer {
  return new JoinedAnalyzer(new AegisChecker());
}

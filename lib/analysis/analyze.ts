import { checkAegis } from '../aegis/check';
import type { AnalyzeInput } from '../alp/input';
import { type Analysis, Analyzer, type Models } from './analyzer';
import { FixTrials } from './fix-trials';

// This brings `yaml` with it. Code for the browser uses `new Analyzer()` and its `prepare` instead.

/** Checks a tree of files, `.alp/` and `.context/` alike, and gives its objects. It reads nothing but its input. */
export function analyze(input: AnalyzeInput): Analysis {
  const { diagnostics, objects, files, aegis } = createAnalyzer().analyze(input);
  return { diagnostics, objects, files, aegis };
}

/** Its `analyze` reuses the work on each file that is the same as last time. */
export function createAnalyzer(): Analyzer {
  return new VettingAnalyzer({ checkAegis });
}

/** Tries all fixes at once, since its caller may read any. The page tries only those that it shows. */
class VettingAnalyzer extends Analyzer {
  override analyze(input: AnalyzeInput): Analysis & Models {
    const analysis = super.analyze(input);
    const trials = new FixTrials(input, analysis);
    const diagnostics = analysis.diagnostics.map((problem) => {
      if (!problem.fixes) return problem;
      const { fixes: _, ...rest } = problem;
      const fixes = trials.fixesFor(problem);
      return fixes.length > 0 ? { ...rest, fixes } : rest;
    });
    return { ...analysis, diagnostics };
  }
}

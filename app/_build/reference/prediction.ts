import { createAnalyzer } from '../../../lib/analysis/analyze';
import { applyEdits, type Code, type Files, isError } from '../../../lib/core';
import { fixAll } from '../../../lib/language-service/fixes';
import { checkPortable } from '../../../lib/portable';

/** What the rules of the portable profile say of one small file. */
export interface Prediction {
  text: string;
  /** The most severe finding. It is absent when the official parser reads the file as it is meant. */
  gap?: {
    code: Code;
    /** What the official parser does. */
    problem: string;
    /** The title of the fix, or advice, or that there is no portable form. */
    remedy: string;
    /** Whether Fix all leaves the file with no `portable-` finding. */
    isFixable: boolean;
  };
}

export const EXAMPLE_PATH = 'example.alp';

export function predict(text: string): Prediction {
  const files = { [EXAMPLE_PATH]: text };
  const findings = findGaps(files);
  const found = findings.find(({ code }) => isError(code, 'portable')) ?? findings[0];
  if (!found) return { text };
  const { code, message: problem } = found;
  const remedy = (found.complete?.(found).message ?? problem).slice(problem.length).trim();
  return { text, gap: { code, problem, remedy, isFixable: findGaps(makePortable(files)).length === 0 } };
}

/** Applies Fix all under the portable profile. */
export function makePortable(files: Files): Files {
  const input = { files, profile: 'portable' } as const;
  return applyEdits(files, fixAll(input, createAnalyzer().analyze(input)).edits);
}

function findGaps(files: Files) {
  return checkPortable(createAnalyzer().analyze({ files }).model, EXAMPLE_PATH, []);
}

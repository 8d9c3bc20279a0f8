import { createAnalyzer } from '../../../lib/analysis/analyze';
import { applyEdits, type Files, isPortableCode } from '../../../lib/core';
import { EXAMPLE_PATH } from '../../../lib/examples';
import { fixAll } from '../../../lib/language-service/fixes';
import { checkPortable } from '../../../lib/portable';
import type { Prediction } from '../../_reference/page';
import { listPortableCodes } from '../../_reference/portable-codes';

/** Runs the rules of the portable profile on one small file. */
export function predict(example: string): Prediction {
  const files = { [EXAMPLE_PATH]: example };
  const { diagnostics, model } = createAnalyzer().analyze({ files, profile: 'portable' });
  const gaps = diagnostics.filter(({ code }) => isPortableCode(code));
  const worst = gaps.find(({ severity }) => severity === 'error') ?? gaps[0];
  if (!worst) return { example };
  // A finding's message is the problem alone, and its diagnostic adds the remedy.
  const { code, message } = worst;
  const problem =
    checkPortable(model, EXAMPLE_PATH, []).find((found) => message.startsWith(found.message))?.message ??
    message;
  const isFixable = listPortableCodes({ files: makePortable(files) }).length === 0;
  return { example, gap: { code, problem, remedy: message.slice(problem.length).trim(), isFixable } };
}

/** Applies Fix all under the portable profile. */
export function makePortable(files: Files): Files {
  const input = { files, profile: 'portable' } as const;
  return applyEdits(files, fixAll(input, createAnalyzer().analyze(input)).edits);
}

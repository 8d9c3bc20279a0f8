import type { Diagnostic, RelatedPlace, Severity } from '../core';
import type { FixChoice } from '../language-service';
import type { RowRange, RowWindow } from './rows/row-window';

/** A problem, or one of the related places that follow it. */
export type ProblemRow = { position: number; siblings: number } & (
  | { problem: Omit<Diagnostic, 'fixes'>; choices: FixChoice[]; place?: undefined }
  | { problem?: undefined; place: RelatedPlace }
);

export interface ProblemsQuery extends RowRange {
  /** The severities to list, in order. */
  shown: readonly Severity[];
}

export function problemRows(
  diagnostics: readonly Diagnostic[],
  query: ProblemsQuery,
  choicesFor: (problem: Diagnostic) => FixChoice[],
): RowWindow<ProblemRow> {
  const { first, count } = query;
  const problems = query.shown.flatMap((severity) =>
    diagnostics.filter((found) => found.severity === severity),
  );
  const rows: ProblemRow[] = [];
  let total = 0;
  const isWanted = (row: number): boolean => row >= first && row < first + count;
  for (const [index, problem] of problems.entries()) {
    if (isWanted(total++)) {
      const { fixes: _, ...shown } = problem;
      const choices = choicesFor(problem);
      rows.push({ problem: shown, choices, position: index + 1, siblings: problems.length });
    }
    const related = problem.related ?? [];
    for (const [at, place] of related.entries()) {
      if (isWanted(total++)) rows.push({ place, position: at + 1, siblings: related.length });
    }
  }
  return { total, first, rows };
}

import { cached, type Diagnostic, type Severity } from '../core';
import { getEntryParent } from '../files';

export type ProblemCounts = Record<Severity, number>;

export function countBySeverity(diagnostics: readonly Pick<Diagnostic, 'severity'>[]): ProblemCounts {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of diagnostics) counts[severity]++;
  return counts;
}

/** Problems by file, and by every folder above it. */
export function countProblems(
  diagnostics: readonly Pick<Diagnostic, 'file' | 'severity'>[],
): Map<string, ProblemCounts> {
  const counts = new Map<string, ProblemCounts>();
  for (const { file, severity } of diagnostics) {
    for (let path = file; path !== ''; path = getEntryParent(path)) {
      cached(counts, path, () => ({ error: 0, warning: 0, info: 0 }))[severity]++;
    }
  }
  return counts;
}

import { isCachedCopy } from '../../alp/project/project';
import type { Snapshot } from '../../analysis';
import type { Diagnostic, Fix, Range } from '../../core';
import type { FixChoice, QuickFix } from '../types';
import { buildAllowFix, isAllowFix } from './allow';
import { createTarget } from './create-target';

// A selection may cover a whole file.
const MAX_PROBLEMS = 20;

/** Lists the diagnostic's own fixes, likeliest first, then the fix that creates a missing target, then Allow. */
export function listFixes(snapshot: Snapshot, problem: Diagnostic): (Fix | QuickFix)[] {
  const others = [createTarget(snapshot, problem), buildAllowFix(snapshot, problem)];
  return [...(problem.fixes ?? []), ...others.filter((fix) => fix !== undefined)];
}

export function listFixChoices(snapshot: Snapshot, problem: Diagnostic): FixChoice[] {
  const { file, line, column, code } = problem;
  return listFixes(snapshot, problem).map(({ title }) => ({ file, line, column, code, title }));
}

/** The fixes of the problems on the range's lines; those of the innermost problem under the cursor come first, and Allow last. */
export function getQuickFixes(snapshot: Snapshot, file: string, range: Range): FixChoice[] {
  const rank = ({ column, endColumn }: Range): number =>
    column <= range.endColumn && range.column <= endColumn ? column : 0;
  const choices = snapshot.analysis.diagnostics
    .filter(
      (problem) => problem.file === file && problem.line <= range.endLine && range.line <= problem.endLine,
    )
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_PROBLEMS)
    .flatMap((problem) => listFixChoices(snapshot, problem))
    .sort((a, b) => Number(isAllowFix(a)) - Number(isAllowFix(b)));
  // A macro's template has the same problem once for each item.
  return [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
}

/** The fix that "fix all" takes for a diagnostic: a safe one that only changes text. */
export function findAutomaticFix({ file, fixes }: Diagnostic): Fix | undefined {
  const fix = fixes?.find(
    ({ safe, edits }) => safe && edits.every(({ kind }) => kind === 'replace' || kind === 'remove-bom'),
  );
  return fix && !isCachedCopy(file) ? fix : undefined;
}

export function canFixAll({ analysis }: Snapshot): boolean {
  return analysis.diagnostics.some(findAutomaticFix);
}

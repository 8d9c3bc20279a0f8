import { findById } from '../../alp/project/queries';
import { analyzeVariant, type Snapshot } from '../../analysis';
import type { Diagnostic, Fix } from '../../core/diagnostics/diagnostic';
import { findChangedPlace } from '../../core/text/edit-positions';
import { applyEdits, type Edit } from '../../core/text/edits';
import type { Range } from '../../core/text/span';
import type { FixChoice, QuickFix } from '../types';
import { createTarget } from './create-target';
import { findAutomaticFix, fixAll } from './fix-all';

export { findAutomaticFix, fixAll };

// A selection may cover a whole file.
const MAX_PROBLEMS = 20;

/** Lists the diagnostic's own fixes, likeliest first, then the fix that creates a missing target. */
function listFixes(snapshot: Snapshot, problem: Diagnostic): (Fix | QuickFix)[] {
  const creation = createTarget(snapshot, problem);
  return [...(problem.fixes ?? []), ...(creation ? [creation] : [])];
}

export function listFixChoices(snapshot: Snapshot, problem: Diagnostic): FixChoice[] {
  const { file, line, column, code } = problem;
  return listFixes(snapshot, problem).map(({ title }) => ({ file, line, column, code, title }));
}

/** The fixes of the problems on the range's lines; those of the innermost problem under the cursor come first. */
function getQuickFixes(snapshot: Snapshot, file: string, range: Range): FixChoice[] {
  const rank = ({ column, endColumn }: Range): number =>
    column <= range.endColumn && range.column <= endColumn ? column : 0;
  const choices = snapshot.analysis.diagnostics
    .filter(
      (problem) => problem.file === file && problem.line <= range.endLine && range.line <= problem.endLine,
    )
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_PROBLEMS)
    .flatMap((problem) => listFixChoices(snapshot, problem));
  // A macro's template has the same problem once for each item.
  return [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
}

/** Undefined when the problem has gone, or moved, since the choice was offered. Throws when the fix would do harm. */
function resolveQuickFix(snapshot: Snapshot, choice: FixChoice): QuickFix | undefined {
  const { file, line, column, code, title } = choice;
  const fit = (edit: Edit): Edit =>
    code === 'missing-id' && edit.kind === 'replace'
      ? { ...edit, text: edit.text.replace(/\S+$/, (id) => findUnusedId(snapshot, file, id)) }
      : edit;
  for (const problem of snapshot.analysis.diagnostics) {
    if (problem.code !== code || problem.file !== file || problem.line !== line || problem.column !== column)
      continue;
    const fix = listFixes(snapshot, problem).find((offered) => offered.title === title);
    if (!fix) continue;
    const edits = fix.edits.map(fit);
    // The checks cannot foresee every effect of a guess, such as that on an `!assert` which reads the changed field.
    const isGuess = !fix.safe && problem.severity !== 'error';
    if (isGuess && addsError(snapshot, edits)) throw new Error('That fix would add an error.');
    return { shows: findChangedPlace(snapshot.files, edits, problem), ...fix, edits };
  }
  return undefined;
}

function addsError(snapshot: Snapshot, edits: readonly Edit[]): boolean {
  const countErrors = ({ analysis }: Snapshot): number =>
    analysis.diagnostics.filter(({ severity }) => severity === 'error').length;
  return countErrors(analyzeVariant(snapshot, applyEdits(snapshot.files, edits))) > countErrors(snapshot);
}

/** A check sees one file, so the id that it proposes may be taken in another. */
function findUnusedId({ analysis: { model } }: Snapshot, file: string, wanted: string): string {
  const project = model.files.get(file)?.project;
  let id = wanted;
  for (let number = 2; findById(model, project, id).length > 0; number++)
    id = `${wanted.slice(0, 120)}-${number}`;
  return id;
}

/** The language service's operations on fixes. They are exported here too, so that they load without the rest. */
export const fixService = {
  getQuickFixes,
  resolveQuickFix,
  canFixAll: ({ analysis }: Snapshot): boolean => analysis.diagnostics.some(findAutomaticFix),
  fixAll: ({ files, settings, analysis }: Snapshot) => fixAll({ files, ...settings }, analysis),
};

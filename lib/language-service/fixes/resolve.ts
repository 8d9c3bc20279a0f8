import { findById } from '../../alp/project/queries';
import { detectStyle } from '../../alp/syntax/style';
import { analyzeVariant, type Snapshot } from '../../analysis';
import { applyEdits, type Diagnostic, type Edit, findChangedPlace } from '../../core';
import type { FixChoice, QuickFix } from '../types';
import { listFixes } from './choices';

/** Undefined when the problem has gone, or moved, since the choice was offered. Throws when the fix would do harm. */
export function resolveQuickFix(snapshot: Snapshot, choice: FixChoice): QuickFix | undefined {
  const { file, line, column, code, title } = choice;
  for (const problem of snapshot.analysis.diagnostics) {
    if (problem.code !== code || problem.file !== file || problem.line !== line || problem.column !== column)
      continue;
    const fix = listFixes(snapshot, problem).find((offered) => offered.title === title);
    if (!fix) continue;
    const edits = code === 'missing-id' ? fix.edits.map((edit) => fitId(snapshot, problem, edit)) : fix.edits;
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

/** Fits the edit that adds an id to the rest of the tree: the id is free, and on the marker's line if the file's are. */
function fitId(snapshot: Snapshot, { file, endLine, endColumn }: Diagnostic, edit: Edit): Edit {
  if (edit.kind !== 'replace') return edit;
  const text = edit.text.replace(/\S+$/, (id) => findUnusedId(snapshot, file, id));
  const tree = snapshot.analysis.model.files.get(file)?.tree;
  const isInline = tree && detectStyle(tree).inlineIds && text.startsWith('\n');
  return isInline
    ? { ...edit, line: endLine, column: endColumn, endLine, endColumn, text: text.replace(/^\s+id:/, '') }
    : { ...edit, text };
}

/** A check sees one file, so the id that it proposes may be taken in another. */
function findUnusedId({ analysis: { model } }: Snapshot, file: string, wanted: string): string {
  const project = model.files.get(file)?.project;
  let id = wanted;
  for (let number = 2; findById(model, project, id).length > 0; number++)
    id = `${wanted.slice(0, 120)}-${number}`;
  return id;
}

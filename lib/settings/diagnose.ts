import type { Diagnoser } from '../alp/check';
import type { Model } from '../alp/model';
import { listAllowComments } from '../alp/syntax/allow-comments';
import {
  type Diagnostic,
  type Finding,
  type Grading,
  isError,
  isPortableCode,
  memoized,
  toDiagnostics,
} from '../core';
import { applyAllowComments } from './allow';
import type { Gradings } from './gradings';

/** Gives what the portable rules find in a file, given the file's other findings. */
export type PortableCheck = (model: Model, path: string, others: readonly Finding[]) => Finding[];

/** The last diagnostics of each version of a file, with a description of how they were graded. */
const KNOWN = new WeakMap<object, { key: string; readsComments: boolean; diagnostics: Diagnostic[] }>();

const describeGrading = memoized((grading: Grading) => ({
  text: JSON.stringify(grading),
  needsPortable:
    grading.profile === 'portable' ||
    Object.entries(grading.rules).some(([code, severity]) => severity && isPortableCode(code)),
}));

/** Grades each ALP file's findings by its project's settings, and by its own comments if `readsComments`. */
export function createDiagnoser(
  gradings: Gradings,
  readsComments: boolean,
  checkPortable: PortableCheck | undefined,
): Diagnoser {
  return ({ path, version, listFindings, getLines }, model) => {
    const file = model.files.get(path);
    if (!file && listFindings().length === 0) return [];
    const grading = gradings.forAlpFile(model, path);
    const { text, needsPortable } = describeGrading(grading);
    if (needsPortable && !checkPortable)
      throw new Error('The portable rules are not loaded. Wait for `prepare` first.');
    const known = version && KNOWN.get(version);
    const isKnown = known?.key === text && known.readsComments === readsComments;
    if (isKnown && !needsPortable) return known.diagnostics;

    const hasComments = readsComments && file !== undefined && listAllowComments(file.tree).length > 0;
    const silence = (findings: readonly Finding[]): readonly Finding[] =>
      hasComments ? applyAllowComments(model, file, findings, needsPortable) : findings;
    // The portable rules say nothing where there is an error already, so they are given only those that are shown.
    const listErrors = (): Finding[] => silence(listFindings()).filter(({ code }) => isError(code, grading));
    const added = (needsPortable && file && checkPortable?.(model, path, listErrors())) || [];

    // What the portable rules find, and what `!if` removes, may depend on other files.
    const reusable = added.length === 0 && !hasComments ? version : undefined;
    if (isKnown && reusable) return known.diagnostics;

    const diagnostics = toDiagnostics(path, silence([...listFindings(), ...added]), grading, getLines);
    if (reusable) KNOWN.set(reusable, { key: text, readsComments, diagnostics });
    return diagnostics;
  };
}

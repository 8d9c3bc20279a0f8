import type { Diagnostic, Files, Location } from '../../core';
import { type Candidate, TreeShrinker, toCandidate } from './shrinker';

/** Makes a shrinker that keeps a diagnostic and adds no error. Throws when the files do not give `target`. */
export function createDiagnosticShrinker(
  files: Files,
  target: Diagnostic,
  diagnose: (files: Files) => readonly Diagnostic[],
): TreeShrinker<Diagnostic> {
  const whole = toCandidate(files);
  const wanted = getDiagnosticKey(target, whole);
  const known = new Set(diagnose(files).map((found) => getDiagnosticKey(found, whole)));
  if (!known.has(wanted)) throw new Error('The files no longer give this problem.');

  return new TreeShrinker(files, target, (candidate) => {
    let same: Diagnostic | undefined;
    for (const found of diagnose(candidate.files)) {
      if (found.severity !== 'error' && found.code !== target.code) continue;
      const key = getDiagnosticKey(found, candidate);
      if (key === wanted) same = found;
      else if (found.severity === 'error' && !known.has(key)) return undefined;
    }
    return same;
  });
}

/** Builds a key that identifies a diagnostic, and stays the same when other lines are removed. */
function getDiagnosticKey(diagnostic: Diagnostic, { getOrigin }: Candidate): string {
  const locate = ({ file, line, column, endLine, endColumn }: Location) => {
    const isAboutWholeFile = endLine === 1 && endColumn === 1;
    return isAboutWholeFile ? [file] : [file, getOrigin(file, line) ?? 'end', column];
  };
  const { severity, code, message, related = [] } = diagnostic;
  // Line numbers in the message change as lines are removed, so they are left out.
  const wording = message.replace(/(?<=:|\blines? )\d+/gi, '');
  return JSON.stringify([severity, code, wording, locate(diagnostic), related.map(locate)]);
}

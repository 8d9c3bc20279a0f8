import type { AnalyzeInput } from '../alp/input';
import { baseName, type Diagnostic, type Fix, TextFile } from '../core';
import { importEdits } from '../files';

const renamesFile = ({ edits }: Fix): boolean => edits[0]?.kind === 'rename';

/** Extends each fix that renames a file with edits to the imports of that file. */
export function withImportEdits(diagnostics: Diagnostic[], files: AnalyzeInput['files']): Diagnostic[] {
  if (!diagnostics.some(({ fixes }) => fixes?.some(renamesFile))) return diagnostics;
  const texts = Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, new TextFile(path, content).text]),
  );
  const importLines = Object.values(texts)
    .flatMap((text) => text.match(/!import.*/g) ?? [])
    .join('\n');
  const addImportEdits = (fix: Fix): Fix => {
    const [edit] = fix.edits;
    // Working out the edits reads the whole tree, and most files are named in no import.
    if (edit?.kind !== 'rename' || !importLines.includes(baseName(edit.file))) return fix;
    return { ...fix, edits: [...importEdits(texts, edit.file, edit.to), ...fix.edits] };
  };
  return diagnostics.map((problem) =>
    problem.fixes?.some(renamesFile) ? { ...problem, fixes: problem.fixes.map(addImportEdits) } : problem,
  );
}

import { createAnalyzer } from '../analysis/analyze';
import { applyEdits, type Diagnostic } from '../core';
import { findAutomaticFix, fixAll } from '../language-service/fixes';
import { filesToAnalyze } from './analyze-target';
import { rewritableTexts, type Target } from './disk/target';
import { replaceFile } from './disk/write';
import type { Settings } from './options';

export interface Fixed {
  /** As it is now. */
  target: Target;
  problems: number;
  files: number;
}

/** Applies the safe fixes to a target's files on disk. */
export async function fixFiles(target: Target, settings: Settings): Promise<Fixed> {
  const texts = Object.fromEntries(rewritableTexts(target));
  const input = { files: { ...filesToAnalyze(target), ...texts }, ...settings };
  const { edits, fixed } = fixAll(input, createAnalyzer().analyze(input));
  const changed = Object.entries(applyEdits(texts, edits)).filter(([file, text]) => text !== texts[file]);
  for (const [file, text] of changed) await replaceFile(target.show(file), text);
  const written = Object.fromEntries(changed.map(([file, text]) => [file, Buffer.from(text)]));
  const files = { ...target.files, ...written };
  return { target: { ...target, files }, problems: fixed, files: changed.length };
}

/** Counts the safe fixes that `fixFiles` leaves because they reach files that were not asked about, as a rename may. */
export function countWiderFixes(diagnostics: readonly Diagnostic[], target: Target): number {
  const isOutside = ({ file }: { file: string }): boolean => !target.covers(file) || !target.mayRewrite(file);
  return diagnostics.filter((found) => !isOutside(found) && findAutomaticFix(found)?.edits.some(isOutside))
    .length;
}

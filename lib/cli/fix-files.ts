import { existsSync, readFileSync } from 'node:fs';
import { applyEdits } from '../core';
import { fixAll } from '../language-service/fixes';
import { filesToAnalyze, type TreeAnalyzer } from './analyze-target';
import { rewritableTexts, type Target } from './disk/target';
import { replaceFile, WriteError, whyUnwritable } from './disk/write';
import type { Settings } from './options';

export interface Fixed {
  /** As it is now. */
  target: Target;
  problems: number;
  files: number;
  /** The files that cannot be written, each with the reason. */
  unwritable: Map<string, string>;
}

/** Applies the safe fixes to a target's files on disk. */
export async function fixFiles(target: Target, settings: Settings, analyzer: TreeAnalyzer): Promise<Fixed> {
  const rewritable = rewritableTexts(target);
  const unwritable = new Map<string, string>();
  // These are found first, so that a fix which spans files is not applied to only some of them.
  for (const file of rewritable.keys()) {
    const reason = whyUnwritable(target.show(file));
    if (reason) unwritable.set(file, reason);
  }
  const plan = (): { changed: [string, string][]; problems: number } => {
    const texts = Object.fromEntries([...rewritable].filter(([file]) => !unwritable.has(file)));
    const input = { files: { ...filesToAnalyze(target), ...texts }, ...settings };
    const { edits, fixed } = fixAll(input, analyzer.analyze(input));
    const changed = Object.entries(applyEdits(texts, edits)).filter(([file, text]) => text !== texts[file]);
    return { changed, problems: fixed };
  };

  const { changed, problems } = plan();
  // Under --watch, someone may well have saved a file again since it was read.
  const isStale = ([file]: [string, string]): boolean =>
    !existsSync(target.show(file)) || readFileSync(target.show(file), 'utf8') !== rewritable.get(file);
  if (changed.some(isStale)) return { target, problems: 0, files: 0, unwritable };

  const files = { ...target.files };
  let written = 0;
  for (const [file, text] of changed) {
    try {
      await replaceFile(target.show(file), text);
      files[file] = Buffer.from(text);
      written++;
    } catch (error) {
      if (!(error instanceof WriteError)) throw error;
      unwritable.set(file, error.reason);
    }
  }
  // The fixes in a file that failed halfway, as on a full disk, must not be counted.
  const applied = written === changed.length ? problems : plan().problems;
  return { target: { ...target, files }, problems: applied, files: written, unwritable };
}

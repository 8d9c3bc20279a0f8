import { applyEdits } from '../core/edits';
import { count } from '../core/wording';
import { createAnalyzer } from '../service/analyzer';
import { fixAll } from '../service/fixes/fix-all';
import { rewritableTexts } from './disk/rewrite';
import { discoverTarget } from './disk/target';
import { replaceFile } from './disk/write';
import { CallError, note } from './main';
import type { Settings } from './options';

/** Applies the safe fixes to what a path stands for, on disk. */
export async function fixFiles(path: string, settings: Settings): Promise<void> {
  if (path === '-') throw new CallError('--fix rewrites files, so it cannot take standard input.');
  const target = await discoverTarget(path);
  const texts = Object.fromEntries(rewritableTexts(path, target));
  const { edits, fixed } = fixAll({ files: { ...target.files, ...texts }, ...settings }, createAnalyzer());
  const changed = Object.entries(applyEdits(texts, edits)).filter(([file, text]) => text !== texts[file]);
  for (const [file, text] of changed) await replaceFile(target.show(file), text);
  note(`Fixed ${count(fixed, 'problem')} in ${count(changed.length, 'file')}.`);
}

import type { AnalyzeInput } from '../alp/input';
import type { Files } from '../core/paths';
import { type Analysis, type Models, reanalyze } from './analyzer';

export type Settings = Pick<AnalyzeInput, 'profile' | 'env' | 'now'>;

/** What a view reads. It is one object until the tree or a setting changes, so it can key a WeakMap. */
export interface Snapshot {
  files: Files;
  settings: Settings;
  analysis: Analysis & Models;
}

/** What a tree would come to with other files or settings. It reuses the snapshot's work, and leaves it as it is. */
export function analyzeVariant(snapshot: Snapshot, files: Files, settings = snapshot.settings): Snapshot {
  return { files, settings, analysis: reanalyze(snapshot.analysis, { files, ...settings }) };
}

import * as advanced from '../alp/advanced';
import type { AnalyzeInput } from '../alp/input';
import type { Files } from '../core';
import { type Analysis, analyzeAfter, type Models } from './analyzer';
import type { Snapshot } from './snapshot';

/** Analyses another tree, reusing earlier work. It cannot wait for a download, so it brings the advanced checks. */
export function reanalyze(earlier: Omit<Models, 'model'>, input: AnalyzeInput): Analysis & Models {
  return analyzeAfter({ ...earlier, options: { ...earlier.options, advanced } }, input);
}

/** Analyses other files or settings. It reuses the snapshot's work, and does not change the snapshot. */
export function analyzeVariant(snapshot: Snapshot, files: Files, settings = snapshot.settings): Snapshot {
  return { files, settings, analysis: reanalyze(snapshot.analysis, { files, ...settings }) };
}

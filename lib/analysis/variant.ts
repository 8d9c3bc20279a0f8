import * as advanced from '../alp/advanced';
import type { AnalyzeInput } from '../alp/input';
import { listAllowComments } from '../alp/syntax/allow-comments';
import { type Files, memoized } from '../core';
import { type Analysis, analyzeAfter, type Models, type Reusable } from './analyzer';
import type { Snapshot } from './snapshot';

/** Analyses another tree, reusing earlier work. It cannot wait for a download, so it brings the advanced checks. */
export function reanalyze(earlier: Reusable, input: AnalyzeInput): Analysis & Models {
  return analyzeAfter({ ...earlier, options: { ...earlier.options, advanced } }, input);
}

/** Analyses other files or settings. It reuses the snapshot's work, and does not change the snapshot. */
export function analyzeVariant(snapshot: Snapshot, files: Files, settings = snapshot.settings): Snapshot {
  return { files, settings, analysis: reanalyze(snapshot.analysis, { files, ...settings }) };
}

/** The snapshot as the language alone judges it, which is what other parsers are compared with. */
export const withoutSettings = memoized((snapshot: Snapshot): Snapshot => {
  const { files, settings, analysis } = snapshot;
  const hasComments = [...analysis.model.files.values()].some(
    ({ tree }) => listAllowComments(tree).length > 0,
  );
  return hasComments || analysis.settingsFiles.length > 0
    ? analyzeVariant(snapshot, files, { ...settings, ignoreSettings: true })
    : snapshot;
});

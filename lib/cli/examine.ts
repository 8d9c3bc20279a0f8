import type { AegisTree } from '../aegis/model';
import type { Analysis } from '../alp/analysis';
import type { Model } from '../alp/model';
import { errorsOf } from '../compliance/protocol';
import type { Diagnostic } from '../core/diagnostics';
import { inMebibytes, LIMITS } from '../core/limits';
import { LineIndex } from '../core/line-index';
import { publish } from '../core/publish';
import { count } from '../core/wording';
import { createAnalyzer } from '../service/analyzer';
import { paintFor } from './colour';
import { textReport } from './diagnostic-report';
import type { Target } from './disk/target';
import { FINDINGS } from './main';
import type { Settings } from './options';

export interface Examination extends Analysis {
  model: Model;
  aegisTrees: readonly AegisTree[];
}

/** Analyses a target's whole tree, and keeps the diagnostics and objects of the part that was asked about. */
export function examine(target: Target, settings: Settings): Examination {
  const analysis = createAnalyzer().analyze({ files: target.files, ...settings });
  const { model, aegisTrees, files } = analysis;
  // A large file that the engine would not load anyway, such as a log, is no fault.
  const oversized = new Set(target.oversized);
  const unread = new Set(
    files.flatMap(({ path, loadOrder }) => (loadOrder && oversized.has(path) ? path : [])),
  );
  const diagnostics = [
    ...[...unread].flatMap((file) =>
      pastLimit(
        file,
        'file-too-large',
        `This file is over the limit of ${inMebibytes(LIMITS.fileSize)}. Split it.`,
      ),
    ),
    ...analysis.diagnostics.filter(({ file }) => !unread.has(file)),
  ].filter(({ file }) => target.covers(file));
  if (target.excess) {
    const limit = `${inMebibytes(LIMITS.treeSize)} in ${count(LIMITS.treeFiles, 'file')}`;
    const message = `The tree holds ${target.excess.found}, and the limit is ${limit}. Nothing was read.`;
    diagnostics.push(...pastLimit(target.excess.file, 'tree-too-large', message));
  }
  const objects = model.objects
    .filter(({ parent, file }) => !parent && target.covers(file))
    .map(({ data }) => data);
  return { diagnostics, objects, files: files.filter(({ path }) => target.covers(path)), model, aegisTrees };
}

/** For a command whose result is something else: prints the errors beside it, and tells whether there were any. */
export function reportErrors(examination: Examination, target: Target): boolean {
  const errors = errorsOf(examination);
  if (errors.length === 0) return false;
  process.stderr.write(textReport(errors, target, paintFor(process.stderr)));
  process.exitCode = FINDINGS;
  return true;
}

function pastLimit(file: string, code: 'file-too-large' | 'tree-too-large', message: string): Diagnostic[] {
  return publish(file, [{ code, message, start: 0, end: 0 }], 'default', () => new LineIndex(''));
}

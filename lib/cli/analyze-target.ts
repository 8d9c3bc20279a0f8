import type { Analysis, Analyzer, Models } from '../analysis';
import { createAnalyzer } from '../analysis/analyze';
import { listErrors } from '../compliance';
import {
  type Code,
  count,
  type Diagnostic,
  inMebibytes,
  isSettingsFile,
  LIMITS,
  LineIndex,
  toDiagnostics,
} from '../core';
import { paintFor } from './colour';
import { textReport } from './diagnostic-report';
import type { Target } from './disk/target';
import { EXIT_FINDINGS, fail } from './main';
import type { Settings } from './options';

export type TreeAnalyzer = Pick<Analyzer, 'analyze'>;
export type TargetAnalysis = Omit<Analysis, 'aegis'> & Pick<Models, 'model' | 'aegisTrees' | 'gradings'>;

/** Lists a target's files for the engine. An unread file is passed as empty, so that its name is still checked. */
export function filesToAnalyze(target: Target): Record<string, Uint8Array> {
  const failed = [...target.oversized, ...target.unreadable.map(({ path }) => path)].filter(
    (path) => !path.endsWith('/'),
  );
  const room = LIMITS.treeFiles - Object.keys(target.files).length;
  const names = [...failed, ...target.namesOnly].slice(0, room);
  return { ...Object.fromEntries(names.map((path) => [path, new Uint8Array()])), ...target.files };
}

/** Analyses a target's whole tree, and keeps the diagnostics and objects of the part that was asked about. */
export function analyzeTarget(
  target: Target,
  settings: Settings,
  analyzer: TreeAnalyzer = createAnalyzer(),
): TargetAnalysis {
  const analysis = analyzer.analyze({ files: filesToAnalyze(target), ...settings });
  const { model, aegisTrees, gradings } = analysis;
  const unreadable = new Set(target.unreadable.map(({ path }) => path));
  const objects = model.objects
    .filter(({ parent, file }) => !parent && target.covers(file))
    .map(({ data }) => data);
  const files = analysis.files.filter(({ path }) => target.covers(path) && !unreadable.has(path));
  return {
    diagnostics: listTargetDiagnostics(target, analysis),
    objects,
    files,
    model,
    aegisTrees,
    gradings,
  };
}

/** Lists the diagnostics of the part that was asked about, with those of the limits that kept files from being read. */
export function listTargetDiagnostics(target: Target, analysis: Analysis): Diagnostic[] {
  const unread = new Set([...target.oversized, ...target.unreadable.map(({ path }) => path)]);
  const tooLarge = `This file is over the limit of ${inMebibytes(LIMITS.fileSize)}. Split it.`;
  const diagnostics = [
    ...target.oversized.flatMap((file) => buildLimitDiagnostics(file, 'file-too-large', tooLarge)),
    ...analysis.diagnostics.filter(({ file }) => !unread.has(file)),
    // `tree-too-large` is reported on the tree's first file, which may not be one that was asked about.
    // A mistake in the settings bears on every file.
  ].filter(({ file, code }) => code === 'tree-too-large' || isSettingsFile(file) || target.covers(file));
  if (target.excess) {
    const limit = `${inMebibytes(LIMITS.treeSize)} in ${count(LIMITS.treeFiles, 'file')}`;
    const message = `The tree holds ${target.excess.found}, and the limit is ${limit}. Nothing was checked.`;
    diagnostics.push(...buildLimitDiagnostics(target.excess.file, 'tree-too-large', message));
  }
  return diagnostics;
}

/** Prints the errors to stderr and sets the exit status. Returns whether there were any. */
export function reportErrors(targetAnalysis: TargetAnalysis, target: Target): boolean {
  const errors = listErrors(targetAnalysis);
  if (errors.length === 0) return false;
  process.stderr.write(textReport(errors, target, paintFor(process.stderr)));
  fail(EXIT_FINDINGS);
  return true;
}

function buildLimitDiagnostics(file: string, code: Code, message: string): Diagnostic[] {
  return toDiagnostics(file, [{ code, message, start: 0, end: 0 }], 'default', () => new LineIndex(''));
}

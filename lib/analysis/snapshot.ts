import type { AegisTree } from '../aegis/model';
import type { AnalyzeInput } from '../alp/input';
import { listAllowComments } from '../alp/syntax/allow-comments';
import { type Diagnostic, type Files, memoized, type Profile } from '../core';
import { type Analysis, Analyzer, type Models, reanalyze } from './analyzer';

export type Settings = Pick<AnalyzeInput, 'profile' | 'ignoreSettings' | 'env' | 'now'>;

/** The input of every view. It keeps its identity until a file or setting changes, so it can key a WeakMap. */
export interface Snapshot {
  files: Files;
  settings: Settings;
  analysis: Analysis & Models;
}

export type SnapshotBuilder = (files: Files, settings?: Settings) => Promise<Snapshot>;

/**
 * Gives a function from files to their snapshot, to call again after each change. It reuses its work on the files
 * that stay the same. It is asynchronous because some checks are loaded only when they are needed.
 */
export function createSnapshotBuilder(analyzer = new Analyzer()): SnapshotBuilder {
  return async (files, settings = {}) => {
    await analyzer.prepare(Object.keys(files), settings.profile);
    return { files, settings, analysis: analyzer.analyze({ files, ...settings }) };
  };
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

/** The profile that an ALP file is checked under. */
export function getProfile({ analysis }: Snapshot, file: string): Profile {
  return analysis.gradings.forAlpFile(analysis.model, file).profile;
}

/** Finds the Aegis tree whose `.context/` folder is at the path, or that holds the file there. */
export function findAegisTree({ analysis }: Snapshot, path: string): AegisTree | undefined {
  return analysis.aegisTrees.find(({ folder, files }) => folder === path || files.has(path));
}

/** The diagnostics of one file, or of the whole tree. */
export function listDiagnostics({ analysis }: Snapshot, file?: string): Diagnostic[] {
  return analysis.diagnostics.filter((diagnostic) => file === undefined || diagnostic.file === file);
}

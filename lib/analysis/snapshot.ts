import type { AegisTree } from '../aegis/model';
import type { AnalyzeInput } from '../alp/input';
import type { Diagnostic, Files, Profile } from '../core';
import { type Analysis, Analyzer, type Models } from './analyzer';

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
    return { files, settings, analysis: await analyzer.loadAndAnalyze({ files, ...settings }) };
  };
}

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

import type { Snapshot } from '../analysis';
import type { Diagnostic, Location, Position } from '../core';
import { AEGIS } from './aegis';
import { ALP } from './alp';
import { search } from './alp/search';
import { describeLines } from './destinations';
import { canFixAll, fixAll, getQuickFixes, resolveQuickFix } from './fixes';
import type { Language } from './language';
import type { Formatting, RenameTarget, WorkspaceEdit } from './types';

export { createSnapshotBuilder } from '../analysis';
export type * from './types';

const NO_RENAME = { refusal: 'Nothing in this kind of file can be renamed.' };

const getLanguage = (file: string): Language => (file.endsWith('.alp') ? ALP : AEGIS);

/** Editing help for ALP and Aegis. Each operation takes a snapshot first, changes nothing, and returns plain data. */
export const languageService = {
  /** The diagnostics of one file, or of the whole tree. */
  doValidation: ({ analysis }: Snapshot, file?: string): Diagnostic[] =>
    analysis.diagnostics.filter((diagnostic) => file === undefined || diagnostic.file === file),

  doComplete: (snapshot: Snapshot, file: string, at: Position) =>
    getLanguage(file).completion(snapshot, file, at),

  /** `site` is the address of the site that has the reference pages, without a final `/`. */
  doHover: (snapshot: Snapshot, file: string, at: Position, site: string) =>
    getLanguage(file).hover(snapshot, file, at, site),

  findDefinition: (snapshot: Snapshot, file: string, at: Position, limit?: number) =>
    describeLines(snapshot, getLanguage(file).definition(snapshot, file, at), limit),

  /** The declarations of the id at a position, then its uses. */
  findReferences: (snapshot: Snapshot, file: string, at: Position, limit?: number) =>
    describeLines(snapshot, getLanguage(file).references(snapshot, file, at), limit),

  /** The references that are in the same file. */
  findDocumentHighlights: (snapshot: Snapshot, file: string, at: Position): Location[] =>
    getLanguage(file)
      .references(snapshot, file, at)
      .filter((location) => location.file === file),

  findDocumentSymbols: (snapshot: Snapshot, file: string) =>
    getLanguage(file).outline?.(snapshot, file) ?? [],

  findWorkspaceSymbols: search,

  getFoldingRanges: (snapshot: Snapshot, file: string) => getLanguage(file).folding?.(snapshot, file) ?? [],

  prepareRename: (snapshot: Snapshot, file: string, at: Position): RenameTarget =>
    getLanguage(file).prepareRename?.(snapshot, file, at) ?? NO_RENAME,

  doRename: (snapshot: Snapshot, file: string, at: Position, newName: string): WorkspaceEdit =>
    getLanguage(file).rename?.(snapshot, file, at, newName) ?? NO_RENAME,

  format: (snapshot: Snapshot, file: string): Formatting =>
    getLanguage(file).formatting?.(snapshot, file) ?? { edits: [], errors: [] },

  getQuickFixes,
  resolveQuickFix,
  canFixAll,
  fixAll: ({ files, settings, analysis }: Snapshot) => fixAll({ files, ...settings }, analysis),
};

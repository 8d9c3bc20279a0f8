import { tryFormat } from '../alp/format/format';
import { listDiagnostics, type Snapshot } from '../analysis';
import { getOwn, isSettingsFile, type Location, type Position } from '../core';
import { AEGIS } from './aegis';
import { completion } from './alp/completion';
import { definition } from './alp/definition';
import { folding } from './alp/folding';
import { hover } from './alp/hover';
import { outline } from './alp/outline';
import { references } from './alp/references';
import { prepareRename, rename } from './alp/rename';
import { describeLines } from './destinations';
import { canFixAll, fixAll, getQuickFixes, resolveQuickFix } from './fixes';
import { search } from './search';
import { completeAllowComment, hoverAllowComment } from './settings/allow-comments';
import { completeSettings, hoverSettings } from './settings/settings-file';
import type { Formatting, RenameTarget, WorkspaceEdit } from './types';

export { createSnapshotBuilder } from '../analysis';
export { expandSnippet } from './alp/snippets';
export type * from './types';

/** The operations that both languages have. */
const ALP = { completion, hover, definition, references, outline, folding, prepareRename, rename };

const isAlp = (file: string): boolean => file.endsWith('.alp');
const getLanguage = (file: string): typeof ALP => (isAlp(file) ? ALP : AEGIS);

/** Editing help for ALP and Aegis. Each operation takes a snapshot first, changes nothing, and returns plain data. */
export const languageService = {
  doValidation: listDiagnostics,

  doComplete: (snapshot: Snapshot, file: string, at: Position) =>
    isSettingsFile(file)
      ? completeSettings(snapshot, file, at)
      : (completeAllowComment(snapshot, file, at) ?? getLanguage(file).completion(snapshot, file, at)),

  /** `site` is the address of the site that has the reference pages, without a final `/`. */
  doHover: (snapshot: Snapshot, file: string, at: Position, site: string) =>
    isSettingsFile(file)
      ? hoverSettings(snapshot, file, at, site)
      : (hoverAllowComment(snapshot, file, at, site) ?? getLanguage(file).hover(snapshot, file, at, site)),

  findDefinition: (snapshot: Snapshot, file: string, at: Position, limit?: number) =>
    describeLines(snapshot, getLanguage(file).definition(snapshot, file, at), limit),

  /** The declarations of the id at a position, then its uses. */
  findReferences: (snapshot: Snapshot, file: string, at: Position, limit?: number, usesOnly?: boolean) =>
    describeLines(snapshot, getLanguage(file).references(snapshot, file, at, usesOnly), limit),

  /** The references that are in the same file. */
  findDocumentHighlights: (snapshot: Snapshot, file: string, at: Position): Location[] =>
    getLanguage(file)
      .references(snapshot, file, at)
      .filter((location) => location.file === file),

  findDocumentSymbols: (snapshot: Snapshot, file: string) => getLanguage(file).outline(snapshot, file),

  findWorkspaceSymbols: search,

  getFoldingRanges: (snapshot: Snapshot, file: string) => getLanguage(file).folding(snapshot, file),

  prepareRename: (snapshot: Snapshot, file: string, at: Position): RenameTarget =>
    getLanguage(file).prepareRename(snapshot, file, at),

  doRename: (snapshot: Snapshot, file: string, at: Position, newName: string): WorkspaceEdit =>
    getLanguage(file).rename(snapshot, file, at, newName),

  /** Aegis prescribes no layout, and Markdown has formatters of its own, so only ALP is formatted. */
  format: ({ files }: Snapshot, file: string): Formatting => {
    if (!isAlp(file)) return { edits: [], errors: [] };
    const { edits, errors } = tryFormat(getOwn(files, file) ?? '', file);
    return { edits, errors };
  },

  getQuickFixes,
  resolveQuickFix,
  canFixAll,
  /** Fixes the whole tree, or one file of it. */
  fixAll: ({ files, settings, analysis }: Snapshot, file?: string) =>
    fixAll({ files, ...settings }, analysis, file),
};

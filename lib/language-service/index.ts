import type { Snapshot } from '../analysis/snapshot';
import type { Position } from '../core/text/span';
import { AEGIS } from './aegis';
import { completion } from './alp/completion';
import { definition } from './alp/definition';
import { folding } from './alp/folding';
import { hover } from './alp/hover';
import { outline } from './alp/outline';
import { references } from './alp/references';
import { prepareRename, rename } from './alp/rename';
import { search } from './alp/search';
import { describeLines } from './destinations';
import type { Language, RenameTarget, WorkspaceEdit } from './types';

const ALP: Language = { completion, hover, definition, references, prepareRename, rename, outline, folding };

function languageOf(file: string): Language {
  return file.endsWith('.alp') ? ALP : AEGIS;
}

const NO_RENAME = { refusal: 'Nothing in this kind of file can be renamed.' };

/** What an editor asks. Every answer is plain data, and no list grows with the tree. */
export const LANGUAGE_VIEWS = {
  completion: (snapshot: Snapshot, file: string, at: Position) =>
    languageOf(file).completion?.(snapshot, file, at),
  hover: (snapshot: Snapshot, file: string, at: Position, site: string) =>
    languageOf(file).hover?.(snapshot, file, at, site),
  definition: (snapshot: Snapshot, file: string, at: Position) =>
    describeLines(snapshot, languageOf(file).definition?.(snapshot, file, at) ?? []),
  references: (snapshot: Snapshot, file: string, at: Position) =>
    describeLines(snapshot, languageOf(file).references?.(snapshot, file, at) ?? []),
  prepareRename: (snapshot: Snapshot, file: string, at: Position): RenameTarget =>
    languageOf(file).prepareRename?.(snapshot, file, at) ?? NO_RENAME,
  rename: (snapshot: Snapshot, file: string, at: Position, newName: string): WorkspaceEdit =>
    languageOf(file).rename?.(snapshot, file, at, newName) ?? NO_RENAME,
  outline: (snapshot: Snapshot, file: string) => languageOf(file).outline?.(snapshot, file) ?? [],
  folding: (snapshot: Snapshot, file: string) => languageOf(file).folding?.(snapshot, file) ?? [],
  search,
};

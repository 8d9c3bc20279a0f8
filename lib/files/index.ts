// Chooses the files of a tree; creates, moves and deletes them; reads and writes zips; saves to a folder.

export { readArchive, writeArchive } from './archive';
export { type Choice, chooseFiles, type LeftOut } from './choose';
export {
  covers,
  type Entries,
  findAlpFolder,
  getEntryName,
  getEntryParent,
  isFolder,
  listAncestorFolders,
} from './entries';
export { findAllGitignored, findGitignored, listGitignored } from './gitignored';
export { importEdits, relativePath } from './import-edits';
export { entersFolder, findProjectFolder, isIgnoreFile, isJunkFile, PROJECT_FOLDERS } from './names';
export { decodeFiles, type OpenedTree, openFiles } from './open';
export {
  createFile,
  createFolder,
  deleteEntry,
  type FileChange,
  moveEntry,
  type Refusable,
  resolveName,
} from './operations';
export { type Candidate, TreeTooLarge } from './reader';
export { type Disk, saveTree } from './save';
export { type Selection, type SelectOptions, selectFiles } from './select';
export { fileOffers, starterText } from './starters';
export {
  applyChanges,
  type Changes,
  type Comparison,
  type Conflict,
  compareWithDisk,
  type OnDisk,
  resolveConflicts,
} from './sync';
export { TakenPaths } from './taken-paths';
export { explainUnloaded, resolveNewPath, resolveRename } from './typed-paths';
export { listUnsaved } from './unsaved';

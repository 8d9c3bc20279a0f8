import { foldersAbove, getOwn } from '../core';
import type { Entries } from './entries';

/** The files and empty folders that were made, changed or deleted since `base`. */
export function listUnsaved(base: Entries, tree: Entries): string[] {
  return [
    ...Object.keys(tree.files).filter((path) => tree.files[path] !== getOwn(base.files, path)),
    ...Object.keys(base.files).filter((path) => !Object.hasOwn(tree.files, path)),
    ...listMissingFolders(tree.folders, base),
    ...listMissingFolders(base.folders, tree),
  ];
}

export function listMissingFolders(folders: readonly string[], from: Entries): string[] {
  if (folders.length === 0) return [];
  const present = foldersAbove(['', ...Object.keys(from.files), ...from.folders]);
  return folders.filter((folder) => !present.has(folder));
}

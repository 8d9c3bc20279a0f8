import { baseName, type Files, getParentFolder } from '../core';

// An entry is a file or a folder. A folder's path ends in `/`, and the root's is ''.

export interface Entries {
  files: Files;
  /** Folders that exist even with no file in them. */
  folders: readonly string[];
}

export function isFolder(path: string): boolean {
  return path === '' || path.endsWith('/');
}

/** Whether `path` is `entry` itself or lies beneath it. */
export function covers(entry: string, path: string): boolean {
  return isFolder(entry) ? path.startsWith(entry) : path === entry;
}

/** Where `path` is once `from` has become `to`. */
export function movedPath(path: string, from: string, to: string): string {
  return covers(from, path) ? to + path.slice(from.length) : path;
}

export function getEntryParent(path: string): string {
  return getParentFolder(path.slice(0, -1));
}

export function getEntryName(path: string): string {
  return baseName(isFolder(path) ? path.slice(0, -1) : path);
}

/** The folders that hold a path, innermost first, without the root. */
export function listAncestorFolders(path: string): string[] {
  const ancestors: string[] = [];
  for (let folder = getEntryParent(path); folder !== ''; folder = getEntryParent(folder))
    ancestors.push(folder);
  return ancestors;
}

/** The `.alp/` folder that holds a path, if any. */
export function findAlpFolder(path: string): string | undefined {
  const at = `/${path}`.lastIndexOf('/.alp/');
  return at < 0 ? undefined : `${path.slice(0, at)}.alp/`;
}

/** The spelling by which macOS and Windows compare names. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

import { cached } from './memo';

/** A tree of text files, keyed by `/`-separated paths. Folders exist only through their files. */
export type Files = Readonly<Record<string, string>>;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function groupByBaseName(paths: Iterable<string>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) cached(groups, baseName(path), () => []).push(path);
  return groups;
}

/** The folder with its final `/`, or '' at the root, so that a name can be appended. */
export function getParentFolder(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Resolves `.`, `..`, `\` and repeated `/`. Undefined for a path that is absolute or leaves the tree. */
export function normalizePath(path: string): string | undefined {
  if (/^([/\\]|[A-Za-z]:[/\\])/.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') {
      parts.push(part);
    }
  }
  return parts.join('/');
}

/** Every folder that holds one of the paths, at any depth, the root included. */
export function foldersAbove(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    let folder = getParentFolder(path);
    while (!folders.has(folder)) {
      folders.add(folder);
      folder = getParentFolder(folder.slice(0, -1));
    }
  }
  return folders;
}

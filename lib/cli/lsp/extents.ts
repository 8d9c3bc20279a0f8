import { basename, dirname, isAbsolute, join } from 'node:path';
import { cached, compareText, SETTINGS_FILE } from '../../core';
import { entersFolder, PROJECT_FOLDERS } from '../../files';
import {
  commonFolder,
  declaredFolders,
  findProjectRoot,
  findWorkspaceRoot,
  WORKSPACE_FILE,
} from '../disk/discover';
import type { Overlay } from '../disk/read';
import { contains, listSelfAndAncestors, treePath, tryStat, walk } from '../disk/walk';

// `check` reads a folder as one tree. The server makes a tree of each project or workspace in it, which gives the same
// results, so that a keystroke costs no more than its own project. A project's home holds its `.alp/` or `.context/`.

/** Where the files of one tree are. */
export interface Extent {
  /** The home of a project or workspace, or else a lone file. */
  path: string;
  /** The folder that the tree's paths start from. Undefined for a lone file. */
  root?: string;
  /** The folders that are read whole: a workspace's own, and its members'. */
  folders: string[];
}

/** Finds the outermost home around a path, since a cached copy of a project lies inside another's `.alp/`. */
export function findHome(path: string): string | undefined {
  const folder = listSelfAndAncestors(path).findLast((above) => PROJECT_FOLDERS.includes(basename(above)));
  return folder && isAbsolute(path) ? dirname(folder) : undefined;
}

/** Finds the home of the project that a document is in, or that may import it. */
export function findHomeNear(path: string): string | undefined {
  return isAbsolute(path) ? (findHome(path) ?? findProjectRoot(dirname(path))) : undefined;
}

/** Lists the `.alp` files, settings and files of projects that lie both in one of the editor's folders and at a changed path. */
export function scan(folder: string, changed: string): string[] {
  const path = contains(changed, folder) ? folder : changed;
  if (!contains(folder, path) || !treePath(folder, path).split('/').every(entersFolder)) return [];
  const stats = tryStat(path);
  const files = stats?.isDirectory() ? [...walk(path, () => {})] : stats ? [path] : [];
  // Lone files under a project's root may be samples, so `check` does not load them either.
  const takesLone = findProjectRoot(folder) !== folder;
  const isLone = (name: string): boolean => takesLone && name.endsWith('.alp') && !name.startsWith('.');
  return files.filter(
    (file) => findHome(file) !== undefined || isLone(basename(file)) || basename(file) === SETTINGS_FILE,
  );
}

/** Groups homes into trees. A workspace takes every project in the folders that it reads. */
export function groupHomes(
  homes: Iterable<string>,
  overlay: Overlay,
  onError: (error: unknown) => void,
): Extent[] {
  const extents = new Map<string, Extent>();
  for (const home of [...new Set(homes)].sort(compareText)) {
    try {
      const workspace = overlay.has(join(home, WORKSPACE_FILE)) ? home : findWorkspaceRoot(home);
      cached(extents, workspace ?? home, () =>
        workspace ? findWorkspaceExtent(workspace, overlay) : { path: home, root: home, folders: [] },
      );
    } catch (error) {
      onError(error);
    }
  }
  for (const outer of extents.values()) {
    if (outer.folders.length === 0) continue;
    for (const { path } of extents.values())
      if (path !== outer.path && holdsHome(outer, path)) extents.delete(path);
  }
  return [...extents.values()];
}

function findWorkspaceExtent(path: string, overlay: Overlay): Extent {
  const folders = [path, ...declaredFolders(path, overlay.get(join(path, WORKSPACE_FILE)))];
  return { path, root: commonFolder(path, folders), folders };
}

export function holdsHome({ path, folders }: Extent, home: string): boolean {
  return home === path || folders.some((folder) => contains(folder, home));
}

/** Gives a test of whether changes to these files and folders may change a tree. */
export function touchedBy(paths: readonly string[]): (extent: Extent) => boolean {
  const changed = new Set(paths);
  const holdsChange = new Set(paths.flatMap(listSelfAndAncestors));
  return ({ path, root = path }) =>
    holdsChange.has(root) ||
    changed.has(join(dirname(root), SETTINGS_FILE)) ||
    listSelfAndAncestors(root).some((above) => changed.has(above) || changed.has(join(above, '.alpignore')));
}

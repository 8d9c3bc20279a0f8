import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { entersFolder, PROJECT_FOLDERS } from '../../files';
import { isSystemError } from '../main';

/** Called for a folder that cannot be read. Without this callback, such a folder throws. */
type OnUnreadable = (folder: string) => void;

export function treePath(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}

/** True for the folder itself too. */
export function contains(folder: string, path: string): boolean {
  const route = treePath(folder, path);
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** Gives undefined for a path that cannot be reached, such as a dangling or circular link. */
export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    const unreachable = ['ENOENT', 'ENOTDIR', 'ELOOP', 'EACCES', 'ENAMETOOLONG'];
    if (isSystemError(error) && unreachable.includes(error.code ?? '')) return undefined;
    throw error;
  }
}

/** Gives the real path of a file, which need not exist yet. */
export function resolveLinks(path: string): string {
  const existing = listSelfAndAncestors(path).find(tryStat);
  return existing === undefined ? path : join(realpathSync.native(existing), relative(existing, path));
}

/** Whether a path is a link to a file with another extension, which may well be a key or a program. */
export function linksToOtherFileType(path: string): boolean {
  return tryStat(path) !== undefined && extname(realpathSync.native(path)) !== extname(path);
}

/** The files under a folder. Links to folders are followed only within `.alp/` and `.context/`. */
export function* walk(folder: string, onUnreadable: OnUnreadable): Generator<string> {
  for (const entry of list(folder, onUnreadable)) {
    const path = join(folder, entry.name);
    if (PROJECT_FOLDERS.includes(entry.name) && tryStat(path)?.isDirectory())
      yield* walkWithLinks(path, onUnreadable);
    else if (!entry.isDirectory()) yield path;
    else if (entersFolder(entry.name)) yield* walk(path, onUnreadable);
  }
}

/** The files under a folder, links followed. No folder is entered twice, nor one that holds its own link. */
export function* walkWithLinks(top: string, onUnreadable?: OnUnreadable): Generator<string> {
  const entered = new Set<string>();
  const folders = [top];
  // Links are visited last, so that a folder that is also reached directly is listed under its real name.
  const links: string[] = [];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop() ?? links.pop()) {
    const real = realpathSync(folder);
    if (entered.has(real)) continue;
    entered.add(real);
    for (const entry of list(folder, onUnreadable)) {
      const path = join(folder, entry.name);
      if (!entersFolder(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (!entry.isSymbolicLink() || !tryStat(path)?.isDirectory()) yield path;
      else if (!contains(realpathSync(path), real)) links.push(path);
    }
  }
}

export function listSelfAndAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...listSelfAndAncestors(dirname(path))];
}

function list(folder: string, onUnreadable: OnUnreadable | undefined): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (!onUnreadable || !isSystemError(error) || !['EACCES', 'EPERM'].includes(error.code ?? ''))
      throw error;
    onUnreadable(folder);
    return [];
  }
}

import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { entersFolder } from '../../share/intake';
import { isSystemError } from '../main';

export const PROJECT_FOLDERS = ['.alp', '.context'];

export function treePath(root: string, path: string): string {
  return relative(root, path).split(sep).join('/');
}

/** True for the folder itself too. */
export function contains(folder: string, path: string): boolean {
  const route = treePath(folder, path);
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** Undefined when nothing is there, as behind a dangling or circular link. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (isSystemError(error) && ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(error.code ?? '')) return undefined;
    throw error;
  }
}

/** The files under a folder. Links to folders are followed only within `.alp/` and `.context/`. */
export function* walk(folder: string): Generator<string> {
  for (const entry of entriesOrNone(folder)) {
    const path = join(folder, entry.name);
    if (PROJECT_FOLDERS.includes(entry.name) && statOf(path)?.isDirectory()) yield* walkWithLinks(path);
    else if (!entry.isDirectory()) yield path;
    else if (entersFolder(entry.name)) yield* walk(path);
  }
}

/** The files under a folder, links followed. No folder is entered twice, nor one that holds its own link. */
export function* walkWithLinks(top: string): Generator<string> {
  const entered = new Set<string>();
  const folders = [top];
  // Links wait, so that a folder reached both ways goes by its own name.
  const links: string[] = [];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop() ?? links.pop()) {
    const real = realpathSync(folder);
    if (entered.has(real)) continue;
    entered.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (!entersFolder(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (!entry.isSymbolicLink() || !statOf(path)?.isDirectory()) yield path;
      else if (!contains(realpathSync(path), real)) links.push(path);
    }
  }
}

/** A folder beside the project that we may not read, such as a database's, is no fault of the project. */
function entriesOrNone(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (isSystemError(error) && (error.code === 'EACCES' || error.code === 'EPERM')) return [];
    throw error;
  }
}

import { count, type Edit, LIMITS, normalizePath, quote, utf8Length } from '../core';
import { covers, type Entries, foldName, getEntryParent, isFolder, movedPath } from './entries';
import { importEdits } from './import-edits';

export type Refusable<T> = (T & { refusal?: undefined }) | { refusal: string };
export type FileChange = Refusable<{ edits: Edit[]; folders: readonly string[] }>;

const MAX_NAME_LENGTH = 255;
const UNPORTABLE = /[<>:"|?*\\\p{Cc}\p{Cf}]/u;

/** Resolves a name typed in a folder to a path. The name may hold `/` and `..`, but must be valid on every system. */
export function resolveName(
  folder: string,
  typed: string,
  kind: 'file' | 'folder',
): Refusable<{ path: string }> {
  const name = kind === 'folder' ? typed.trim().replace(/(?<=.)\/$/, '') : typed.trim();
  if (name === '') return { refusal: `Type a name for the ${kind}.` };
  const character = UNPORTABLE.exec(name)?.[0];
  if (character) return { refusal: `A name cannot hold ${quote(character)}.` };
  if (name.startsWith('/')) return { refusal: 'A name cannot start with `/`.' };
  const parts = name.split('/');
  if (/^\.{0,2}$/.test(parts.at(-1) ?? ''))
    return { refusal: `${quote(name)} does not end in a ${kind} name.` };
  for (const part of parts) {
    if (!/^\.\.?$/.test(part) && /^\s|[\s.]$/.test(part)) {
      return { refusal: `${quote(part)} cannot start with a space, or end with a space or a dot.` };
    }
    if (utf8Length(part) > MAX_NAME_LENGTH)
      return { refusal: `A name may be at most ${MAX_NAME_LENGTH} bytes long.` };
  }
  const path = normalizePath(folder + name);
  if (path === undefined) return { refusal: `${quote(name)} lies outside the tree.` };
  return { path: kind === 'folder' ? `${path}/` : path };
}

/** Why `path` cannot be added beside the `existing` files and folders. */
export function findPathConflict(existing: readonly string[], path: string): string | undefined {
  const wanted = splitPath(path);
  const folded = wanted.map(foldName);
  let nearMiss: string | undefined;
  let sharedDepth = 0;
  let missDepth = 0;
  for (const other of existing) {
    const parts = splitPath(other);
    for (const [depth, part] of parts.entries()) {
      if (foldName(part) !== folded[depth]) break;
      const shown = () => quote(parts.slice(0, depth + 1).join('/'));
      if (part !== wanted[depth]) {
        if (depth >= missDepth) [nearMiss, missDepth] = [shown(), depth];
        break;
      }
      const isFile = depth === parts.length - 1 && !isFolder(other);
      if (depth === wanted.length - 1) return `There is already a ${isFile ? 'file' : 'folder'} ${shown()}.`;
      if (isFile) return `${shown()} is a file, so it cannot hold another.`;
      sharedDepth = Math.max(sharedDepth, depth + 1);
    }
  }
  // A tree that already holds both spellings of a folder may go on using either.
  if (nearMiss === undefined || missDepth < sharedDepth) return undefined;
  return `There is already ${nearMiss}, which macOS and Windows take for the same name.`;
}

export function createFile(tree: Entries, path: string, text: string): FileChange {
  if (Object.keys(tree.files).length >= LIMITS.treeFiles) {
    return { refusal: `A tree holds at most ${count(LIMITS.treeFiles, 'file')}.` };
  }
  const refusal = findPathConflict(listPaths(tree), path);
  return refusal ? { refusal } : { edits: [{ kind: 'create', file: path, text }], folders: tree.folders };
}

export function createFolder(tree: Entries, path: string): FileChange {
  const refusal = findPathConflict(listPaths(tree), path);
  return refusal ? { refusal } : { edits: [], folders: [...tree.folders, path] };
}

/** Renames or moves a file, or a folder with all that it holds. Imports follow. */
export function moveEntry(tree: Entries, from: string, to: string): FileChange {
  if (from !== to && isFolder(from) && covers(from, to)) {
    return { refusal: `${quote(from)} cannot move into itself.` };
  }
  const staying = listPaths(tree).filter((path) => !covers(from, path));
  const refusal = findPathConflict(staying, to);
  if (refusal) return { refusal };
  const moved = Object.keys(tree.files).filter((path) => from !== to && covers(from, path));
  const folders = tree.folders.map((folder) => movedPath(folder, from, to));
  const renames = moved.map((file): Edit => ({ kind: 'rename', file, to: movedPath(file, from, to) }));
  const edits = [...importEdits(tree.files, from, to), ...renames];
  return { edits, folders: keepParent(folders, from, [...staying, to]) };
}

export function deleteEntry(tree: Entries, entry: string): FileChange {
  const deleted = Object.keys(tree.files).filter((path) => covers(entry, path));
  const stays = (path: string): boolean => !covers(entry, path);
  return {
    edits: deleted.map((file) => ({ kind: 'delete', file })),
    folders: keepParent(tree.folders.filter(stays), entry, listPaths(tree).filter(stays)),
  };
}

// A folder does not vanish with its last file.
function keepParent(folders: string[], entry: string, remaining: readonly string[]): string[] {
  const parent = getEntryParent(entry);
  return parent === '' || remaining.some((path) => covers(parent, path)) ? folders : [...folders, parent];
}

function listPaths({ files, folders }: Entries): string[] {
  return [...Object.keys(files), ...folders];
}

function splitPath(path: string): string[] {
  return (isFolder(path) ? path.slice(0, -1) : path).split('/');
}

import type { Edit } from '../core/edits';
import { LIMITS } from '../core/limits';
import { type Files, normalizePath } from '../core/paths';
import { utf8Length } from '../core/text';
import { count, quote } from '../core/wording';
import { ancestorsOf, covers, isFolder, movedPath } from './entries';

export type Refusable<T> = (T & { refusal?: undefined }) | { refusal: string };
export type FileChange = Refusable<{ edits: Edit[] }>;

const LONGEST_NAME = 255;
const UNPORTABLE = /[<>:"|?*\\\p{Cc}\p{Cf}]/u;

/** The path that a name typed in a folder stands for. It may hold `/` and `..`, but must be one that any disk can store. */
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
    if (utf8Length(part) > LONGEST_NAME)
      return { refusal: `A name may be at most ${LONGEST_NAME} bytes long.` };
  }
  const path = normalizePath(folder + name);
  if (path === undefined) return { refusal: `${quote(name)} lies outside the tree.` };
  return { path: kind === 'folder' ? `${path}/` : path };
}

/** Why `path` cannot be added beside the `existing` files and folders. */
export function clashOf(existing: readonly string[], path: string): string | undefined {
  const wanted = partsOf(path);
  const folded = wanted.map(fold);
  let nearMiss: string | undefined;
  let sharedDepth = 0;
  let missDepth = 0;
  for (const other of existing) {
    const parts = partsOf(other);
    for (const [depth, part] of parts.entries()) {
      if (fold(part) !== folded[depth]) break;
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

export function createFile(files: Files, path: string, text: string): FileChange {
  const paths = Object.keys(files);
  if (paths.length >= LIMITS.treeFiles) {
    return { refusal: `A tree holds at most ${count(LIMITS.treeFiles, 'file')}.` };
  }
  const refusal = clashOf(paths, path);
  return refusal ? { refusal } : { edits: [{ kind: 'create', file: path, text }] };
}

/** Renames or moves a file, or a folder with all that it holds. */
export function moveEntry(files: Files, from: string, to: string): FileChange {
  if (from === to) return { edits: [] };
  if (isFolder(from) && covers(from, to)) return { refusal: `${quote(from)} cannot move into itself.` };
  const paths = Object.keys(files);
  const refusal = clashOf(
    paths.filter((path) => !covers(from, path)),
    to,
  );
  if (refusal) return { refusal };
  const moved = paths.filter((path) => covers(from, path));
  return { edits: moved.map((file) => ({ kind: 'rename', file, to: movedPath(file, from, to) })) };
}

/** The edits that delete a file or folder, and the files that `restoreFiles` would bring back. */
export function deleteEntry(files: Files, entry: string): { edits: Edit[]; deleted: Files } {
  const deleted = Object.entries(files).filter(([path]) => covers(entry, path));
  return { edits: deleted.map(([file]) => ({ kind: 'delete', file })), deleted: Object.fromEntries(deleted) };
}

/** Undoes a deletion, unless something has taken a file's place since. */
export function restoreFiles(files: Files, deleted: Files): FileChange {
  const paths = Object.keys(files);
  const taken = new Set(paths.flatMap((path) => [path, ...ancestorsOf(path)]));
  const isBlocked = (path: string): boolean =>
    taken.has(path) ||
    taken.has(`${path}/`) ||
    ancestorsOf(path).some((folder) => taken.has(folder.slice(0, -1)));
  const blocked = Object.keys(deleted).find(isBlocked);
  const refusal = blocked === undefined ? undefined : clashOf(paths, blocked);
  if (refusal) return { refusal };
  return { edits: Object.entries(deleted).map(([file, text]) => ({ kind: 'create', file, text })) };
}

function partsOf(path: string): string[] {
  return (isFolder(path) ? path.slice(0, -1) : path).split('/');
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}

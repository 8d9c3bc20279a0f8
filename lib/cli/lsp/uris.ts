import { join, relative, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { contains, resolveLinks } from '../disk/walk';

/**
 * Undefined for a document that has no place on disk. Neovim calls an unnamed buffer `file://`, and VS Code calls a
 * file that it has yet to create `untitled:` with its path.
 */
export function toFilePath(uri: string): string | undefined {
  const { scheme, path, fsPath } = URI.parse(uri);
  const hasPlace = scheme === 'file' ? uri !== 'file://' : scheme === 'untitled' && path.startsWith('/');
  return hasPlace ? resolve(fsPath) : undefined;
}

export function isUri(value: unknown): value is string {
  try {
    return typeof value === 'string' && URI.isUri(URI.parse(value, true));
  } catch {
    return false;
  }
}

export function toFileUri(path: string): string {
  return URI.file(path).toString();
}

/** Spells a path as the folder that holds it is spelt. Editors may name one through a symbolic link, and not the other. */
export function respell(path: string, folders: readonly string[]): string {
  if (folders.some((folder) => contains(folder, path))) return path;
  const real = resolveLinks(path);
  const folder = folders.find((one) => contains(resolveLinks(one), real));
  return folder === undefined ? path : join(folder, relative(resolveLinks(folder), real));
}
